// What waited for what on one or several ranks: each step's critical path, and a replay that answers "what
// if".
#pragma once

#include "analysis/cluster/cluster.h"
#include "model/step_walls.h"

namespace analysis::path {

enum class PieceKind : std::uint8_t {
    Compute,  // a kernel
    Transfer, // a collective, less the waiting that is known
    PeerWait, // a collective that waits for a rank which is not in the graph
    Copy,
    Operator, // on the host: the one that the program called, with all inside it
    Runtime,  // a runtime call outside operators, or the launching thread's work
    Host,     // Python and whatever else lies between operators; the slice is the range around it, if any
    DataLoading,
    GarbageCollection,
    Compilation,
    Sync,      // from the end of what the host waited for until it went on
    Launch,    // on the way from one thread to the next or to the device; the slice is what comes of it
    StreamGap, // between two pieces of work on the device; the slice is the later one
    Unknown,   // a wait whose cause is not recorded; the slice is what ends it, if anything
};
constexpr std::size_t pieceKindCount = 14;

struct Piece {
    model::TimeRange time; // on its own rank's clock; it may be only a part of its slice's
    model::SliceId slice = model::noSlice;
    std::uint16_t rank = 0; // among the graph's
    PieceKind kind = PieceKind::Unknown;
};

// The pieces are in order, none is empty, and their durations add up to the step's wall time.
struct StepPath {
    std::uint32_t rank = 0; // whose step it is, among the graph's
    std::optional<int> number;
    model::TimeRange time; // on that rank's clock
    std::vector<Piece> pieces;
};

// What a rank does by itself, hidden or not. Without a device, its operators are its compute.
enum class OwnPart : std::uint8_t { Compute, DataLoading, GarbageCollection, Host };
template <typename Value>
using ByOwnPart = std::array<Value, 4>;

// Any number of changes, which hold together. Ranks are places among the graph's, and none means all of them.
// Peers that are not in the graph are taken to change alike, so the time spent waiting for them stays.
struct WhatIf {
    // Time taken out of device work, or out of a host slice with everything inside it. The time that a host
    // slice spends blocked is not its own, and cannot be cut; nor can a collective's wait for its peers. Cuts
    // that overlap count once.
    struct Cut {
        std::uint32_t rank = 0;
        model::SliceId slice = model::noSlice;
        model::Nanos timeNs = model::maxDurationNs; // at most all that it has
    };
    // Every slice of that name or type. An operator's kernels are scaled with it.
    struct Scale {
        std::string name;
        double timeFactor = 1; // 0.5 is twice as fast
        std::optional<std::uint32_t> rank;

        bool takesIn(const model::Rank& own, const model::Label& label) const {
            return own.strings[label.name] == name || (label.type != 0 && own.strings[label.type] == name);
        }
    };
    // All that the rank's threads do in this stretch of its clock, other than waiting.
    struct Skip {
        std::uint32_t rank = 0;
        model::TimeRange time;
    };
    struct Slice {
        std::uint32_t rank = 0;
        model::SliceId slice = model::noSlice;
    };
    // In one step, these parts of the rank's work take as long as they do on the peers.
    struct Likeness {
        std::uint32_t rank = 0;
        std::size_t step = 0; // among its walls
        std::vector<std::uint32_t> peers;
        ByOwnPart<bool> parts{true, true, true, true};
    };

    std::vector<Cut> cuts;
    std::vector<Scale> scales;
    std::vector<Skip> skips;
    std::vector<Slice>
        unblocked; // the host waits for the device neither in these nor in anything inside them
    // The device does not stand idle for the launch of this work: the host saves that time, except for what
    // it spent on data loading, collections and compilation.
    std::vector<Slice> launchedInTime;
    bool noLaunchGaps = false;            // the same for all device work
    bool noPeerWaits = false;             // collectives take only their transfer, where that is known
    std::vector<std::uint32_t> likePeers; // these ranks take as long for their work as their stage's others
    std::vector<Likeness> likenesses;

    bool changesNothing() const {
        return cuts.empty() && scales.empty() && skips.empty() && unblocked.empty() &&
               launchedInTime.empty() && !noLaunchGaps && !noPeerWaits && likePeers.empty() &&
               likenesses.empty();
    }
};

// By rank and then by step, as in walls().
using StepTimes = std::vector<std::vector<model::Nanos>>;

struct Network;

// Immutable, and so for any number of threads at once.
class DependencyGraph {
public:
    // The cluster, which may be null and may have more ranks than these, ties the ranks' collectives together
    // and tells their waiting from their transfer. It is of use for a single rank too.
    explicit DependencyGraph(std::vector<model::RankPtr> ranks, const Cluster* cluster = nullptr,
                             int threads = 1, const std::stop_token& stop = {});
    ~DependencyGraph();

    const std::vector<model::RankPtr>& ranks() const { return m_ranks; }
    // As the Overview has them, for the rank's main device. Without any work there are no steps.
    const model::StepWalls& walls(std::uint32_t rank) const;
    // The slice of one of the exchanges in the rank's digest, or noSlice.
    model::SliceId sliceOf(std::uint32_t rank, const model::DigestExchange& exchange) const;
    // How much of a collective was spent waiting for peers; none if the capture does not tell.
    std::optional<model::Nanos> peerWaitNs(std::uint32_t rank, model::SliceId collective) const;
    bool knowsPeerWaits() const;
    // Whether the graph has another rank of its pipeline stage.
    bool hasPeers(std::uint32_t rank) const;
    ByOwnPart<model::Nanos> ownWorkNs(std::uint32_t rank, std::size_t step) const;

    // `step` is a place among the rank's walls. Costs in proportion to the step, and is not kept.
    StepPath criticalPath(std::uint32_t rank, std::size_t step) const;
    // One sweep over all steps. With nothing changed, these are the measured wall times.
    StepTimes replay(const WhatIf& whatIf) const;
    // How much shorter that step gets, or else the mean of the steps that are no outliers.
    model::Nanos savingNs(const WhatIf& whatIf, std::uint32_t rank,
                          std::optional<std::size_t> step = {}) const;

private:
    std::vector<model::RankPtr> m_ranks;
    std::unique_ptr<const Network> m_network;
};

using GraphPtr = std::shared_ptr<const DependencyGraph>;

// The pieces of one kind whose slices have one name, or for device work one type, on one rank.
struct OperatorTotal {
    std::uint32_t rank = 0;
    PieceKind kind = PieceKind::Unknown;
    std::string name; // as WhatIf::Scale takes it; empty for pieces without a slice
    model::Nanos totalNs = 0;
    std::int64_t count = 0;
    Piece longest;
};
// The name under which a piece is totalled.
std::string_view totalName(const DependencyGraph& graph, const Piece& piece);
// The largest comes first.
std::vector<OperatorTotal> totalsByOperator(const DependencyGraph& graph, std::span<const StepPath> paths);

std::string kindName(PieceKind kind);
std::string kindId(PieceKind kind);

} // namespace analysis::path
