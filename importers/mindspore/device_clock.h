// Turns the device's own times, which the step trace and GetNext's waits are in, into the timeline's.
//
// Up to 2.1 an Ascend timeline starts at zero and does not say when that was. Kernels that other files list
// with their absolute starts give it away.
#pragma once

#include "importers/mindspore/rank_files.h"
#include "model/rank.h"

namespace importers {
struct Capture;
}

namespace importers::mindspore {

class DeviceClock {
public:
    DeviceClock(const RankFiles& files, const model::Rank& rank, Capture& capture);

    bool known() const { return m_offsetNs.has_value(); }
    // Nothing if the clock is unknown, or if the time lies wholly outside the timeline.
    std::optional<model::TimeRange> place(model::TimeRange deviceTime) const;

private:
    std::optional<model::Nanos> m_offsetNs;
    model::TimeRange m_timeline;
};

} // namespace importers::mindspore
