// A job that is open in the window, loaded or not.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "importers/discovery.h"
#include "importers/msprobe/dump_runs.h"
#include "model/alignment.h"
#include "widgets/timeline/track_tree.h"

namespace ui {

// How a dump is to be compared.
struct DumpNotes {
    QString golden; // its path; empty for none
    analysis::MatchBy matchBy = analysis::MatchBy::Alignment;
    QStringList mappingFiles;
    std::vector<analysis::HandPair> handPairs;
    analysis::Thresholds thresholds;

    bool operator==(const DumpNotes&) const = default;
};

// What the user has made of a job. It is stored, and comes back when the job is opened again.
struct JobNotes {
    std::optional<model::Alignment> alignment; // without one, the clocks decide
    std::vector<model::Marker> markers;
    widgets::TrackChoices tracks;
    DumpNotes dumps;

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

struct DumpSlot {
    model::DumpRun run;
    std::shared_ptr<const analysis::RunComparison> result; // stays while the next is worked out
    std::optional<double> progress;                        // while it is
};

struct Job {
    importers::JobSources sources;
    std::vector<RankSlot> members; // one for each source
    model::Diagnostics diagnostics;
    JobNotes notes;
    bool started = false;
    std::optional<DumpSlot> dumps; // such a job has a name and a path, but no sources

    bool isLoading() const {
        return (dumps && dumps->progress) ||
               std::ranges::find(members, RankSlot::State::Loading, &RankSlot::state) != members.end();
    }
    std::vector<model::RankPtr> ranks() const {
        std::vector<model::RankPtr> ready;
        for (const RankSlot& slot : members) {
            if (slot.rank)
                ready.push_back(slot.rank);
        }
        return ready;
    }
    // Whether writing to that path would overwrite one of its files.
    bool hasSource(const QString& path) const {
        const auto* compared = dumps && dumps->result && dumps->result->question.golden
                                   ? &*dumps->result->question.golden
                                   : nullptr;
        return importers::isSourceOf(sources, path) ||
               (dumps && importers::msprobe::isSourceOf(dumps->run, path)) ||
               (compared && importers::msprobe::isSourceOf(*compared, path));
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

inline QString sampleDumpsPath() {
    return ":/simulated-dumps";
}

} // namespace ui
