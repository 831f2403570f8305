// msprobe's graph_visualize: counts the nodes of one dump or of two, and writes a graph file.
#pragma once

#include "app/command.h"

namespace app {

Command graphCommand();

} // namespace app
