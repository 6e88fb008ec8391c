/* The public headers of the first release, joined and without their comments. Never edit this. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#define NONET_VERSION "0.1.0"
#if defined(__GNUC__)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif
NONET_API const char *nonet_version(void);
typedef enum nonet_status {
    NONET_OK = 0,
    NONET_NO_SOLUTION = 1,
    NONET_NOT_UNIQUE = 2,
    NONET_CANCELLED = 3,
    NONET_BAD_ARGUMENT = 4,
    NONET_BAD_TEXT = 5,
    NONET_OUT_OF_MEMORY = 6,
    NONET_UNSUPPORTED = 7,
    NONET_IMPOSSIBLE = 8,
} nonet_status;
NONET_API const char *nonet_status_message(nonet_status status);
typedef enum nonet_kernel {
    NONET_KERNEL_AUTO = 0,
    NONET_KERNEL_PORTABLE = 1,
    NONET_KERNEL_AVX2 = 2,
    NONET_KERNEL_AVX512 = 3,
    NONET_KERNEL_NEON = 4,
} nonet_kernel;
NONET_API nonet_kernel nonet_kernel_best(void);
NONET_API bool nonet_kernel_available(nonet_kernel kernel);
NONET_API const char *nonet_kernel_name(nonet_kernel kernel);
typedef bool nonet_progress_fn(void *context);
typedef struct nonet_options {
    size_t size;
    nonet_kernel kernel;
    nonet_progress_fn *progress;
    void *context;
} nonet_options;
#define NONET_OPTIONS_INIT {sizeof(nonet_options), NONET_KERNEL_AUTO, NULL, NULL}

enum {
    NONET_CELLS = 81,
    NONET_LINE_SIZE = 82,
};
typedef struct nonet_grid {
    uint8_t cells[NONET_CELLS];
} nonet_grid;
typedef uint16_t nonet_digits;
NONET_API nonet_status nonet_grid_parse(const char *text, size_t length, nonet_grid *grid,
                                        size_t *error_offset);
NONET_API void nonet_grid_format(const nonet_grid *grid, char line[NONET_LINE_SIZE]);
NONET_API int nonet_grid_count_givens(const nonet_grid *grid);
typedef struct nonet_clash {
    uint8_t first;
    uint8_t second;
} nonet_clash;
enum { NONET_MAX_CLASHES = 810 };
NONET_API size_t nonet_grid_find_clashes(const nonet_grid *grid, nonet_clash *clashes,
                                         size_t capacity);
NONET_API nonet_digits nonet_grid_legal_digits(const nonet_grid *grid, int cell);

#define NONET_NO_LIMIT UINT64_MAX
NONET_API nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution,
                                   const nonet_options *options);
typedef enum nonet_verdict {
    NONET_NONE = 0,
    NONET_UNIQUE = 1,
    NONET_MULTIPLE = 2,
} nonet_verdict;
NONET_API nonet_status nonet_check(const nonet_grid *puzzle, nonet_verdict *verdict,
                                   nonet_grid *solution, const nonet_options *options);
NONET_API nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, uint64_t *count,
                                   const nonet_options *options);
typedef bool nonet_solution_fn(const nonet_grid *solution, void *context);
NONET_API nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_solution_fn *visit,
                                       void *context, const nonet_options *options);
NONET_API nonet_status nonet_solve_batch(const nonet_grid *puzzles, size_t count, uint64_t limit,
                                         uint64_t *counts, nonet_grid *solutions,
                                         const nonet_options *options);

#define NONET_DEFAULT_STEP_LIMIT 1000000
typedef enum nonet_orientation {
    NONET_UPRIGHT = 0,
    NONET_TURNED_90 = 1,
    NONET_TURNED_180 = 2,
    NONET_TURNED_270 = 3,
    NONET_MIRRORED_LEFT_RIGHT = 4,
    NONET_MIRRORED_TOP_BOTTOM = 5,
    NONET_MIRRORED_MAIN_DIAGONAL = 6,
    NONET_MIRRORED_OTHER_DIAGONAL = 7,
} nonet_orientation;
typedef enum nonet_backtrack_phase {
    NONET_BACKTRACK_SEARCHING = 0,
    NONET_BACKTRACK_SOLVED = 1,
    NONET_BACKTRACK_EXHAUSTED = 2,
    NONET_BACKTRACK_GAVE_UP = 3,
} nonet_backtrack_phase;
typedef struct nonet_backtrack_state {
    size_t size;
    nonet_backtrack_phase phase;
    nonet_orientation orientation;
    int cell;
    nonet_grid grid;
    uint64_t steps;
} nonet_backtrack_state;
#define NONET_BACKTRACK_STATE_INIT \
    {sizeof(nonet_backtrack_state), NONET_BACKTRACK_SEARCHING, NONET_UPRIGHT, -1, {{0}}, 0}
typedef struct nonet_backtracker nonet_backtracker;
NONET_API nonet_status nonet_backtracker_create(const nonet_grid *puzzle, uint64_t step_limit,
                                                nonet_backtracker **backtracker);
NONET_API nonet_status nonet_backtracker_advance(nonet_backtracker *backtracker, uint64_t steps,
                                                 nonet_backtrack_state *state);
NONET_API void nonet_backtracker_free(nonet_backtracker *backtracker);

NONET_API nonet_status nonet_shuffle(const nonet_grid *grid, uint64_t seed, uint64_t index,
                                     nonet_grid *shuffled);
NONET_API nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *canonical);

NONET_API const char *nonet_example(size_t index, nonet_grid *puzzle);

enum { NONET_FEWEST_GIVENS = 17, NONET_MOST_GIVENS = 80 };
typedef enum nonet_symmetry {
    NONET_SYMMETRY_NONE = 0,
    NONET_SYMMETRY_ROTATE180 = 1,
    NONET_SYMMETRY_ROTATE90 = 2,
    NONET_SYMMETRY_MIRROR = 3,
    NONET_SYMMETRY_DIAGONAL = 4,
} nonet_symmetry;
typedef enum nonet_method {
    NONET_METHOD_AUTO = 0,
    NONET_METHOD_SEARCH = 1,
    NONET_METHOD_PATTERN = 2,
} nonet_method;
typedef struct nonet_request {
    size_t size;
    int givens;
    bool minimal;
    nonet_symmetry symmetry;
    int min_rating;
    int max_rating;
    nonet_method method;
    const nonet_grid *patterns;
    size_t pattern_count;
    uint64_t seed;
} nonet_request;
#define NONET_REQUEST_INIT \
    {sizeof(nonet_request), 0, false, NONET_SYMMETRY_NONE, 0, 0, NONET_METHOD_AUTO, NULL, 0, 0}
typedef enum nonet_obstacle {
    NONET_OBSTACLE_NONE = 0,
    NONET_OBSTACLE_TOO_FEW_GIVENS = 1,
    NONET_OBSTACLE_TOO_MANY_GIVENS = 2,
    NONET_OBSTACLE_SYMMETRY_COUNT = 3,
    NONET_OBSTACLE_SYMMETRY_TOO_FEW = 4,
    NONET_OBSTACLE_MINIMAL_TOO_MANY = 5,
    NONET_OBSTACLE_RATING_TOO_MANY = 6,
    NONET_OBSTACLE_NO_SUCH_RATING = 7,
    NONET_OBSTACLE_NO_PATTERN = 8,
    NONET_OBSTACLE_IMPROPER_PATTERN = 9,
    NONET_OBSTACLE_RATING_TOO_FEW = 10,
} nonet_obstacle;
typedef struct nonet_refusal {
    size_t size;
    nonet_obstacle obstacle;
    int fewer_givens;
    int more_givens;
    size_t pattern;
} nonet_refusal;
#define NONET_REFUSAL_INIT {sizeof(nonet_refusal), NONET_OBSTACLE_NONE, 0, 0, 0}
typedef struct nonet_generator nonet_generator;
NONET_API nonet_status nonet_generator_create(const nonet_request *request,
                                              nonet_generator **generator, nonet_refusal *refusal,
                                              const nonet_options *options);
NONET_API nonet_method nonet_generator_method(const nonet_generator *generator);
NONET_API nonet_status nonet_generator_run(const nonet_generator *generator, uint64_t first,
                                           size_t count, nonet_grid *puzzles, size_t *made,
                                           const nonet_options *options);
NONET_API void nonet_generator_free(nonet_generator *generator);
NONET_API nonet_status nonet_generate(const nonet_request *request, nonet_grid *puzzle,
                                      const nonet_options *options);

typedef enum nonet_level {
    NONET_LEVEL_BEGINNER = 0,
    NONET_LEVEL_EASY = 1,
    NONET_LEVEL_MEDIUM = 2,
    NONET_LEVEL_HARD = 3,
    NONET_LEVEL_EXPERT = 4,
    NONET_LEVEL_EXTREME = 5,
} nonet_level;
enum { NONET_NO_CEILING = 1000 };
NONET_API const char *nonet_level_name(nonet_level level);
NONET_API int nonet_level_floor(nonet_level level);
NONET_API int nonet_level_ceiling(nonet_level level);
typedef struct nonet_rating {
    size_t size;
    int er;
    int ep;
    int ed;
    nonet_level level;
    bool lower_bound;
    const char *technique;
} nonet_rating;
#define NONET_RATING_INIT {sizeof(nonet_rating), 0, 0, 0, NONET_LEVEL_BEGINNER, false, NULL}
NONET_API nonet_status nonet_rate(const nonet_grid *puzzle, int ceiling, nonet_rating *rating,
                                  const nonet_options *options);

