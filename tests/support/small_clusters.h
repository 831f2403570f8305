// The digests of a small simulated job, built in memory.
#pragma once

#include "analysis/cluster/cluster.h"
#include "tests/support/fixtures.h"

#include <functional>
#include <map>
#include <numeric>
#include <utility>

namespace tests {

struct SmallClusterPlan {
    int tensor = 1;
    int data = 4;
    int stages = 1;
    int steps = 4;
    int pieces = 4; // micro-batches, or gradient buckets
    int ranksPerHost = 8;
    int noisePercent = 2;
    model::Nanos skewNs = 0;
    bool overlapped = false; // the buckets are reduced on a stream beside the work; only for data parallelism
    std::uint64_t seed = 1;
    // Changes a piece of work, which is 10 ms of compute and 1 ms on the host.
    std::function<void(int rank, int step, int piece, model::WorkSplit&)> change;
};

class SmallCluster {
public:
    explicit SmallCluster(SmallClusterPlan plan)
        : m_plan(std::move(plan)), m_random(m_plan.seed), m_perStage(m_plan.tensor * m_plan.data),
          m_ranks(static_cast<std::size_t>(m_perStage * m_plan.stages)) {
        for (int step = 0; step < m_plan.steps; ++step) {
            for (Runner& rank : m_ranks)
                rank.digest.steps.push_back({.number = step,
                                             .time = model::TimeRange{rank.nowNs, rank.nowNs},
                                             .work = model::WorkSplit{}});
            m_plan.overlapped ? runBuckets() : runPipeline();
            for (Runner& rank : m_ranks)
                rank.digest.steps.back().time->endNs = rank.nowNs;
        }
    }

    model::Nanos stepNs() const { return m_ranks[0].nowNs / m_plan.steps; }

    // `edit` may change a digest, and leaves its rank out by returning false.
    analysis::Cluster cluster(const std::function<bool(model::RankDigest&)>& edit = {}) const {
        Random clocks(m_plan.seed);
        std::vector<model::DigestPtr> digests;
        for (int rank = 0; rank < std::ssize(m_ranks); ++rank) {
            model::RankDigest digest = m_ranks[rank].digest;
            digest.number = rank;
            digest.worldSize = static_cast<int>(m_ranks.size());
            digest.declaredSizes = {m_plan.tensor, m_plan.stages, m_plan.data};
            digest.host = "n" + std::to_string(rank / m_plan.ranksPerHost);
            const model::Nanos clockNs = clocks.below(m_plan.skewNs + 1);
            for (model::DigestStep& step : digest.steps)
                step.time = step.time->shifted(clockNs);
            for (model::DigestExchange& exchange : digest.exchanges)
                exchange.startNs += clockNs;
            if (!edit || edit(digest))
                digests.push_back(std::make_shared<const model::RankDigest>(std::move(digest)));
        }
        return analysis::clusterOf(std::move(digests), "job");
    }

private:
    static constexpr model::Nanos transferNs = 500'000;

    struct Runner {
        model::RankDigest digest;
        model::Nanos nowNs = 0;
        model::WorkSplit since; // its last exchange started
        std::map<std::string, std::uint32_t> groups;
    };

    static void add(model::WorkSplit& to, const model::WorkSplit& piece) {
        to = {to.computeNs + piece.computeNs,
              to.dataLoadingNs + piece.dataLoadingNs,
              to.garbageCollectionNs + piece.garbageCollectionNs,
              to.hostNs + piece.hostNs,
              to.communicationNs + piece.communicationNs,
              to.kernels + piece.kernels,
              to.elements + piece.elements,
              std::max(to.megahertz, piece.megahertz)};
    }

    static model::Nanos ownNs(const model::WorkSplit& work) {
        return work.computeNs + work.dataLoadingNs + work.garbageCollectionNs + work.hostNs;
    }

    model::WorkSplit drawPiece(int rank, int piece) {
        const model::Nanos noiseNs = model::Nanos{100'000} * m_plan.noisePercent;
        model::WorkSplit work{.computeNs = 10'000'000 - noiseNs + m_random.below(2 * noiseNs + 1),
                              .hostNs = 1'000'000,
                              .kernels = 20,
                              .elements = 1e6,
                              .megahertz = 1800};
        model::RankDigest& digest = m_ranks[rank].digest;
        const auto step = static_cast<std::uint32_t>(digest.steps.size() - 1);
        if (m_plan.change)
            m_plan.change(rank, static_cast<int>(step), piece, work);
        if (piece == 0)
            digest.operators.push_back({step, digest.strings.intern("MatMul")});
        digest.operators.back().count += work.kernels;
        digest.operators.back().totalNs += work.computeNs;
        digest.operators.back().elements += work.elements;
        add(*digest.steps.back().work, work);
        digest.steps.back().computingNs += work.computeNs;
        digest.steps.back().freeNs += ownNs(work) - work.computeNs;
        return work;
    }

    void record(const std::string& role, const std::vector<int>& ranks, int place, model::TimeRange time) {
        Runner& rank = m_ranks[ranks[place]];
        model::RankDigest& digest = rank.digest;
        const std::string id = role + std::to_string(ranks[0]);
        if (rank.groups.emplace(id, digest.groups.size()).second)
            digest.groups.push_back({.id = id,
                                     .role = role,
                                     .ranks = ranks.size() <= 64 ? ranks : std::vector<int>{},
                                     .ownPlace = place});
        const bool paired = role == "pp";
        const model::StringId type = digest.strings.intern(!paired      ? "allreduce"
                                                           : place == 0 ? "send"
                                                                        : "receive");
        digest.exchanges.push_back({.startNs = time.startNs,
                                    .durationNs = time.durationNs(),
                                    .step = static_cast<std::uint32_t>(digest.steps.size() - 1),
                                    .group = rank.groups[id],
                                    .type = type,
                                    .name = type,
                                    .peer = paired ? std::optional(1 - place) : std::nullopt,
                                    .before = std::exchange(rank.since, {}),
                                    .kind = !paired      ? model::ExchangeKind::Collective
                                            : place == 0 ? model::ExchangeKind::Send
                                                         : model::ExchangeKind::Receive});
    }

    void waitUntil(Runner& rank, model::Nanos endNs) {
        rank.since.communicationNs += endNs - rank.nowNs;
        rank.digest.steps.back().exposedCommunicationNs += endNs - rank.nowNs;
        rank.nowNs = endNs;
    }

    void meet(const std::string& role, int first, int count, int stride) {
        std::vector<int> ranks;
        model::Nanos endNs = 0;
        for (int i = 0; i < count; ++i) {
            ranks.push_back(first + i * stride);
            endNs = std::max(endNs, m_ranks[ranks.back()].nowNs + transferNs);
        }
        for (int i = 0; i < count && count > 1; ++i) {
            record(role, ranks, i, {m_ranks[ranks[i]].nowNs, endNs});
            waitUntil(m_ranks[ranks[i]], endNs);
        }
    }

    void runPipeline() {
        const int all = static_cast<int>(m_ranks.size());
        for (int piece = 0; piece < m_plan.pieces; ++piece) {
            for (int first = 0; first < all; first += m_plan.tensor) {
                for (int rank = first; rank < first + m_plan.tensor; ++rank) {
                    const model::WorkSplit work = drawPiece(rank, piece);
                    add(m_ranks[rank].since, work);
                    m_ranks[rank].nowNs += ownNs(work);
                }
                meet("tp", first, m_plan.tensor, 1);
                for (int rank = first; rank < first + m_plan.tensor && rank + m_perStage < all; ++rank)
                    meet("pp", rank, 2, m_perStage);
            }
        }
        for (int first = 0; first < all; ++first)
            if (first % m_perStage < m_plan.tensor)
                meet("dp", first, m_plan.data, m_plan.tensor);
        meet("default_group", 0, all, 1);
    }

    // A bucket's kernel starts when its gradients are there and the kernel before it has ended.
    void runBuckets() {
        std::vector<int> ranks(m_ranks.size());
        std::iota(ranks.begin(), ranks.end(), 0);
        std::vector<std::vector<model::Nanos>> readyNs(ranks.size());
        std::vector<model::Nanos> endsNs(m_plan.pieces + 1);
        for (int piece = 0; piece < m_plan.pieces; ++piece) {
            for (const int rank : ranks) {
                readyNs[rank].push_back((piece > 0 ? readyNs[rank].back() : m_ranks[rank].nowNs) +
                                        ownNs(drawPiece(rank, piece)));
                endsNs[piece + 1] = std::max(
                    {endsNs[piece + 1], endsNs[piece] + transferNs, readyNs[rank].back() + transferNs});
            }
        }
        for (const int rank : ranks) {
            Runner& runner = m_ranks[rank];
            const model::WorkSplit whole = *runner.digest.steps.back().work;
            for (int piece = 0; piece < m_plan.pieces; ++piece) {
                const model::Nanos startNs = std::max(readyNs[rank][piece], endsNs[piece]);
                const model::Nanos busyNs =
                    model::TimeRange{runner.nowNs, startNs}.overlapNs({0, readyNs[rank].back()});
                const auto part = [&](model::Nanos value) { return value * busyNs / ownNs(whole); };
                add(runner.since,
                    {part(whole.computeNs), part(whole.dataLoadingNs), part(whole.garbageCollectionNs),
                     part(whole.hostNs), 0, whole.kernels / m_plan.pieces});
                runner.nowNs += busyNs;
                waitUntil(runner, startNs);
                record("dp", ranks, rank, {startNs, endsNs[piece + 1]});
            }
            waitUntil(runner, endsNs.back());
        }
    }

    SmallClusterPlan m_plan;
    Random m_random;
    int m_perStage;
    std::vector<Runner> m_ranks;
};

} // namespace tests
