// Credits a slice to what stands behind it: the operator that launched it, that operator's module and Python
// code, and the phase of the training step.
#pragma once

#include "analysis/attribution/partition.h"
#include "model/rank.h"

#include <map>

namespace analysis {

enum class Phase : std::uint8_t { Forward, Backward, Optimiser };
constexpr std::size_t phaseCount = 3;

std::string phaseName(Phase phase);
std::string className(model::ComputeClass computeClass);

// The host slice behind device work, which may be noSlice; any other slice stands for itself.
model::SliceId originOf(const model::Rank& rank, model::SliceId id);
// The operator that the program called: the outermost of the framework's at or around a host slice. Without
// one, the slice itself.
model::SliceId calledOperator(const model::Rank& rank, model::SliceId id);
bool isCalledOperator(const model::Rank& rank, model::SliceId id);
// Whatever is neither backward nor the optimiser counts as forward.
Phase phaseOf(const model::Rank& rank, model::SliceId id);
model::ComputeClass computeClassOf(const model::Rank& rank, model::SliceId id);

// The innermost line of an operator's "Call stack" that lies in no installed package; empty if there is none.
std::string_view ownLineIn(const model::Arguments& arguments);

// The Python frames around operators. An operator of the backward pass has those of the forward operator that
// it differentiates. Not for use from several threads at once.
class Frames {
public:
    explicit Frames(const model::Rank& rank);

    // "Net_0/Sequential_0/Linear_2", as an id of paths(); the empty text if there is none.
    model::StringId moduleOf(model::SliceId id);
    const model::StringPool& paths() const { return m_paths; }
    // The innermost frame of the user's own code, or noSlice.
    model::SliceId userFrameOf(model::SliceId id) { return frameOf(id, model::Activity::UserCode); }

private:
    model::SliceId frameOf(model::SliceId id, model::Activity activity);
    model::StringId pathOf(model::SliceId frame);

    const model::Rank& m_rank;
    std::vector<model::SliceId> m_forward; // by slice; empty if no flow leads into the backward pass
    std::map<std::pair<model::StringId, model::Activity>, Partition> m_partitions; // by thread
    std::unordered_map<model::SliceId, model::StringId> m_pathOfFrame;
    model::StringPool m_paths;
};

// The slices of a thread's tracks, or of every thread's, that touch the time and pass the test.
template <typename Wanted>
std::vector<model::SliceId> hostSlices(const model::Rank& rank, std::optional<model::StringId> thread,
                                       model::TimeRange time, const Wanted& wanted) {
    std::vector<model::SliceId> ids;
    for (const model::Track& track : rank.tracks) {
        if (!track.nests || track.role == model::TrackRole::Summary || (thread && track.thread != thread))
            continue;
        for (std::size_t row = 0; row < track.rowCount(); ++row) {
            const model::SliceRange range = rank.slices.touching(track.row(row), time);
            for (model::SliceId id = range.begin; id < range.end; ++id) {
                if (wanted(id))
                    ids.push_back(id);
            }
        }
    }
    return ids;
}

} // namespace analysis
