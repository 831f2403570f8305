// The simulated data that is compiled into the program.
#pragma once

#include <QStringList>

namespace pipelines {

inline QString samplePath() {
    return ":/simulated-sample";
}

} // namespace pipelines
