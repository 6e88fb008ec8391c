/* What is known to be impossible, whatever the method. */
#ifndef NONET_GENERATE_OBSTACLES_H
#define NONET_GENERATE_OBSTACLES_H

#include "generate/task.h"

nonet_obstacle nonet_known_obstacle(const recipe *wanted);

#endif
