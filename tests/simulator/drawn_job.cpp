// drawJob of simulator.h.
#include "tests/simulator/schedule.h"

#include <algorithm>

namespace simulator {
namespace {

template <typename Value>
Value drawOneOf(Random& random, std::initializer_list<Value> values) {
    return values.begin()[random.between(0, std::ssize(values) - 1)];
}

// Every stage gets two ranks or more, so that a rank has a peer to differ from.
Layout drawLayout(Random& random, int ranks) {
    for (;;) {
        Layout layout{drawOneOf(random, {1, 1, 2, 2, 4}), drawOneOf(random, {1, 1, 1, 2, 2, 3, 4}),
                      drawOneOf(random, {1, 1, 1, 2}), drawOneOf(random, {1, 1, 1, 2, 4})};
        if (ranks % (layout.tensor * layout.pipeline * layout.context * layout.expert) != 0 ||
            ranks < 2 * layout.pipeline)
            continue;
        layout.microBatches = layout.pipeline + static_cast<int>(random.between(0, 1));
        layout.order = drawOneOf(random, {RankOrder::TpCpDpPp, RankOrder::TpCpPpDp});
        return layout;
    }
}

// A link over which the job sends more than a few bytes.
std::optional<int> drawLinkPeer(Random& random, const JobSchedule& healthy, int rank) {
    std::vector<int> peers;
    healthy.replay(rank, [&](const StepSchedule& step) {
        for (const TimedTask& timed : step.tasks)
            for (const Hop& hop : timed.hops)
                if (hop.bytes > 1'000'000)
                    peers.push_back(healthy.topology().groupOf(rank, timed.task->role).ranks[hop.peer]);
    });
    return peers[random.between(0, std::ssize(peers) - 1)];
}

// Whether it has several ranks, but at most half of any stage's.
bool hostIsMinority(const std::vector<RankPlace>& places, int host) {
    std::map<int, int> lead; // by stage: of the other hosts' ranks over this one's
    for (const RankPlace& place : places)
        lead[place.stage] += place.host == host ? -1 : 1;
    return std::ranges::count(places, host, &RankPlace::host) > 1 &&
           std::ranges::all_of(lead, [](const auto& stage) { return stage.second >= 0; });
}

FaultKind drawFaultKind(Random& random, const JobSpec& spec) {
    const bool ascend = spec.vendor == Vendor::Ascend;
    for (;;) {
        const auto kind = static_cast<FaultKind>(random.between(1, static_cast<int>(FaultKind::Link)));
        const bool hidden = (kind == FaultKind::Frequency && !ascend) ||
                            (kind == FaultKind::GarbageCollection && !ascend && !spec.stacks) ||
                            (kind == FaultKind::Link && (!ascend || spec.form == Form::Trace));
        if (!hidden)
            return kind;
    }
}

Fault drawFault(Random& random, const JobSchedule& healthy, int stages) {
    const int rank = static_cast<int>(random.between(0, healthy.spec().ranks - 1));
    const std::vector<RankPlace>& places = healthy.topology().places();
    Fault fault{drawFaultKind(random, healthy.spec()), FaultScope::Rank, rank};
    const std::int64_t lot = random.between(1, 100);
    if (fault.kind == FaultKind::Link)
        fault.peer = lot <= 60 ? drawLinkPeer(random, healthy, rank) : std::nullopt;
    else if (lot <= 20 && hostIsMinority(places, places[rank].host))
        fault = {fault.kind, FaultScope::Host, places[rank].host};
    else if (lot > 20 && lot <= 35 && stages > 1)
        fault = {fault.kind, FaultScope::Stage, places[rank].stage};
    else if (lot > 85)
        fault = {fault.kind, FaultScope::Wandering};
    return fault;
}

// The cost grows with the size, but slack may hide the first of it. So the size is searched for.
bool sizeFault(JobSpec& spec, Fault& fault, std::int64_t healthyNs, std::int64_t wantedPercent) {
    const bool delays = fault.kind == FaultKind::DataLoading || fault.kind == FaultKind::Host ||
                        fault.kind == FaultKind::GarbageCollection;
    std::int64_t low = 1, high = fault.kind == FaultKind::Link ? 4'096 : 256;
    while (low <= high) {
        const std::int64_t size = (low + high) / 2;
        if (delays)
            fault.delayNs = roundedUp(healthyNs * size / 100, 1'000);
        else
            fault.percent = static_cast<int>(size);
        const std::int64_t permille = (JobSchedule(spec).meanStepNs() - healthyNs) * 1000 / healthyNs;
        if (permille < 10 * wantedPercent - 10)
            low = size + 1;
        else if (permille >= 10 * wantedPercent + 10)
            high = size - 1;
        else
            return true;
    }
    return false;
}

} // namespace

JobSpec drawJob(std::uint64_t seed, bool faulty) {
    Random random(seed, drawingStream);
    JobSpec spec{.vendor = random.oneIn(3) ? Vendor::Kineto : Vendor::Ascend,
                 .ranks = drawOneOf(random, {4, 4, 6, 8, 8, 8, 12, 16}),
                 .steps = static_cast<int>(random.between(3, 4)),
                 .seed = seed,
                 .stacks = random.oneIn(2),
                 .form = drawOneOf(random, {Form::Trace, Form::Text, Form::Text, Form::Text, Form::Database,
                                            Form::Database}),
                 .counters = false};
    ClusterSpec& cluster = spec.cluster.emplace(ClusterSpec{
        .layout = drawLayout(random, spec.ranks),
        .ranksPerHost = drawOneOf(random, {2, 4, 4, 8}),
        .metadata = drawOneOf(random, {Metadata::Full, Metadata::Groups, Metadata::None}),
        .kernelNoisePercent = static_cast<int>(random.between(1, 6)),
        .hostNoisePercent = static_cast<int>(random.between(0, 15)),
        .clockSkewNs = drawOneOf<std::int64_t>(random, {0, 200'000, 5'000'000, 300'000'000, 4'000'000'000}),
        .brief = true});
    spec.layers = cluster.layout.pipeline > 1 ? 1 : 2;
    if (!faulty)
        return spec;
    const JobSchedule healthy(spec);
    do
        cluster.fault = drawFault(random, healthy, cluster.layout.pipeline);
    while (!sizeFault(spec, cluster.fault, healthy.meanStepNs(), random.between(6, 39)));
    return spec;
}

} // namespace simulator
