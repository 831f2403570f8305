// A job that is open in the window, loaded or not.
#pragma once

#include "importers/discovery.h"
#include "model/alignment.h"
#include "widgets/timeline/track_tree.h"

namespace ui {

// What the user has made of a job. It is stored, and comes back when the job is opened again.
struct JobNotes {
    std::optional<model::Alignment> alignment; // without one, the clocks decide
    std::vector<model::Marker> markers;
    widgets::TrackChoices tracks;

    bool operator==(const JobNotes&) const = default;
};

struct RankSlot {
    enum class State { NotLoaded, Loading, Ready, Failed };

    QString label;
    State state = State::NotLoaded;
    double progress = 0;
    model::RankPtr rank;
    bool damaged = false;
};

struct Job {
    importers::JobSources sources;
    std::vector<RankSlot> members; // one for each source
    model::Diagnostics diagnostics;
    JobNotes notes;
    bool started = false;

    bool isLoading() const {
        return std::ranges::find(members, RankSlot::State::Loading, &RankSlot::state) != members.end();
    }
    std::vector<model::RankPtr> ranks() const {
        std::vector<model::RankPtr> ready;
        for (const RankSlot& slot : members) {
            if (slot.rank)
                ready.push_back(slot.rank);
        }
        return ready;
    }
    model::Alignment alignment() const {
        return notes.alignment.value_or(model::Alignment{
            model::clocksOverlap(ranks()) ? model::AlignBy::Clock : model::AlignBy::StepStart});
    }
};

using JobPtr = std::shared_ptr<Job>;

// The simulated job that is compiled into the program.
inline QString samplePath() {
    return ":/simulated-sample";
}

} // namespace ui
