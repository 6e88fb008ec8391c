#include "network.h"

enum { FIRST = 96, SECOND = 48, ZERO_WEIGHT = 'O' };

/* A weight is one character: its distance from ZERO_WEIGHT, times the neuron's scale. */
typedef struct neuron {
    float bias, scale;
    const char *weights;
} neuron;

static const neuron neurons[FIRST + SECOND + CLASSES] = {
#include "weights.inc"
};

static float fire(const neuron *n, const float *inputs, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += inputs[i] * (float)(n->weights[i] - ZERO_WEIGHT);
    return sum * n->scale + n->bias;
}

costs nonet_network_classify(const float ink[GLYPH_PIXELS])
{
    const neuron *n = neurons;
    float first[FIRST], second[SECOND], scores[CLASSES];
    for (int i = 0; i < FIRST; i++)
        first[i] = greater(fire(n++, ink, GLYPH_PIXELS), 0);
    for (int i = 0; i < SECOND; i++)
        second[i] = greater(fire(n++, first, FIRST), 0);
    int best = 0;
    for (int i = 0; i < CLASSES; i++) {
        scores[i] = fire(n++, second, SECOND);
        best = scores[i] > scores[best] ? i : best;
    }
    costs result;
    for (int i = 0; i < CLASSES; i++)
        result.of[i] = scores[best] - scores[i];
    return result;
}
