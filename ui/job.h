// A job that is open in the window, loaded or not.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "analysis/cluster/cluster.h"
#include "importers/discovery.h"
#include "importers/msprobe/dump_runs.h"
#include "model/alignment.h"
#include "pipelines/sample.h"
#include "ui/stages/stage.h"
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
    std::optional<analysis::TypedLayout> layout;
    QString baseline; // the path of the job to compare with; it counts while that is open
    // Operators paired by hand: the baseline's name, then this job's. An empty name pairs with nothing.
    std::vector<std::pair<std::string, std::string>> operatorPairs;
    QString sourceFolder; // of the script that a migration report is about

    bool operator==(const JobNotes&) const = default;
};

struct RankSlot {
    enum class State { NotLoaded, Loading, Ready, Failed };

    QString label;
    State state = State::NotLoaded;
    double progress = 0;
    model::RankPtr rank; // a rank that is ready has this or its digest, or both
    model::DigestPtr digest;
    bool damaged = false;
    bool fetching = false; // its timeline, on demand
    std::uint64_t lastRequest = 0;
};

struct DumpSlot {
    model::DumpRun run;
    std::shared_ptr<const analysis::RunComparison> result; // stays while the next is worked out
    std::optional<double> progress;                        // while it is
};

struct StageSlot {
    importers::StageSource source;
    StageAnswerPtr answer;          // stays while the next is worked out
    std::optional<double> progress; // while it is, unless quietly
    QString baseline;               // the path of the one that it was last read with
};

struct Job {
    importers::JobSources sources;
    std::vector<RankSlot> members; // one for each source
    model::Diagnostics diagnostics;
    JobNotes notes;
    bool started = false;
    std::optional<DumpSlot> dumps; // such a job has a name and a path, but no sources
    analysis::ClusterPtr cluster;  // of the digests so far; none for a job of one timeline
    std::shared_ptr<const model::MeasuredClocks> clocks;
    bool clustering = false;
    std::optional<StageSlot> stage; // like dumps
    QStringList dropped;            // the paths in which it was found
    QString givenName;              // by the user; it is then also sources.name

    // Beyond this many ranks, only the first timelines load unasked.
    static constexpr std::size_t mostLoadedRanks = 16;

    model::Stage kind() const {
        return stage ? stage->source.stage : dumps ? model::Stage::Accuracy : model::Stage::Speed;
    }
    // As its baseline. Dumps have a golden instead.
    bool canBeComparedWith(const Job& other) const {
        return this != &other && !dumps && kind() == other.kind() &&
               (!stage || (stage->source.takesBaseline && other.stage->source.takesBaseline));
    }
    // Of a job that has no ranks, while it is read.
    std::optional<double>* progress() {
        return stage ? &stage->progress : dumps ? &dumps->progress : nullptr;
    }
    bool isLoading() const {
        return (dumps && dumps->progress) || (stage && stage->progress) || clustering ||
               std::ranges::any_of(members, [](const RankSlot& slot) {
                   return slot.fetching || slot.state == RankSlot::State::Loading;
               });
    }
    bool isPartial() const {
        return clustering || std::ranges::count(members, RankSlot::State::NotLoaded, &RankSlot::state) > 0;
    }
    // Those that it does not have yet.
    void addDiagnostics(const model::Diagnostics& more) {
        for (const model::Diagnostic& own : more) {
            if (std::ranges::none_of(diagnostics, [&](const model::Diagnostic& d) {
                    return d.file == own.file && d.message == own.message;
                }))
                diagnostics.push_back(own);
        }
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
               (stage && importers::isSourceOf(stage->source, path)) ||
               (dumps && importers::msprobe::isSourceOf(dumps->run, path)) ||
               (compared && importers::msprobe::isSourceOf(*compared, path));
    }
    model::Alignment alignment() const {
        const model::AlignBy fitting = model::clocksOverlap(ranks()) ? model::AlignBy::Clock
                                       : clocks                      ? model::AlignBy::Collectives
                                                                     : model::AlignBy::StepStart;
        model::Alignment chosen = notes.alignment.value_or(model::Alignment{fitting});
        chosen.clocks = clocks;
        return chosen;
    }
};

using JobPtr = std::shared_ptr<Job>;

using pipelines::samplePath;

inline QString sampleStagesPath() {
    return ":/simulated-stages";
}

inline QString sampleDumpsPath() {
    return ":/simulated-dumps";
}

inline QStringList wholeSamplePaths() {
    return {samplePath(), sampleDumpsPath(), sampleStagesPath()};
}

} // namespace ui
