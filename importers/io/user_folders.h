// Where the program keeps things of its own. XDG_CACHE_HOME and XDG_CONFIG_HOME move them on every system.
#pragma once

#include <QString>

namespace importers {

// Empty if the user has none.
QString userCacheFolder();
QString userConfigFolder();

} // namespace importers
