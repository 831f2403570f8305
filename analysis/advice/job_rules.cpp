#include "analysis/advice/job_rules.h"

#include "analysis/advice/job_remedies.h"
#include "analysis/advice/rule_parts.h"
#include "analysis/cluster/cluster_tables.h"
#include "analysis/cluster/straggler_words.h"

#include <map>
#include <set>

namespace analysis::advice {
namespace {

using model::Nanos;

constexpr Nanos resendTimeoutNs = 4'000'000'000;
constexpr std::size_t mostInspected = 8;

bool hasTimelines(const Cluster& cluster) {
    return std::ranges::any_of(cluster.ranks.front().digest->steps,
                               [](const model::DigestStep& step) { return step.work.has_value(); });
}

Outcome lackingPeers() {
    return Outcome::lacking(
        Words::tr("The captures of two ranks or more: open the folder that holds the whole job."));
}

// The first and the last stage have work of their own, from which the digests cannot tell an excess.
Outcome reportEndStage(const JobSubject& job, Observation found) {
    std::optional<StageExcess> excess =
        job.verdict.stragglers.empty() ? overloadedEndStage(job) : std::nullopt;
    if (!excess)
        return {};
    found.seen = filled(Words::tr("Stage %1 spends %2 a step on kernels for which stage %3 needs %4."),
                        std::to_string(excess->stage), model::formatDuration(excess->ownNs),
                        std::to_string(excess->yardstick), model::formatDuration(excess->yardstickNs));
    found.change = stragglerAdvice({.cause = StragglerCause::Compute}, StragglerPattern::OneStage, true);
    found.remedy = path::WhatIf{.cuts = std::move(excess->cuts)};
    for (const ClusterRank& rank : job.cluster->ranks) {
        if (rank.stage == excess->stage)
            found.ranks.push_back(rank.number);
    }
    return Outcome::found(std::move(found));
}

Outcome reportStragglers(const JobSubject& job, bool ofStage) {
    const Cluster& cluster = *job.cluster;
    if (cluster.ranks.size() < 2)
        return lackingPeers();
    Observation found{
        .title = ofStage ? Words::tr("A pipeline stage holds the job back")
                         : Words::tr("A slow rank holds the job back"),
        .against =
            ofStage ? Words::tr("The other stages, allowing for what only the first and the last do.")
                    : Words::tr("The median of the ranks in its pipeline stage, beyond what noise explains."),
        .assumption = Words::tr("If each of these ranks took as long as its peers."),
        .lead = {.page = Lead::Page::Cluster}};
    if ((job.verdict.pattern == StragglerPattern::OneStage) != ofStage)
        return ofStage ? reportEndStage(job, std::move(found)) : Outcome{};
    for (const Straggler& straggler : job.verdict.stragglers) {
        if (straggler.cause == StragglerCause::Link)
            continue;
        const ClusterRank& rank = cluster.ranks[straggler.rank];
        if (found.ranks.empty()) {
            found.seen = (ofStage ? filled(Words::tr("Stage %1 is %2."), std::to_string(rank.stage),
                                           slownessText(straggler.cause))
                                  : filled(Words::tr("Rank %1 is %2."), std::to_string(rank.number),
                                           slownessText(straggler.cause)));
            addSentence(found.seen, straggler.text);
            found.change = stragglerAdvice(straggler, job.verdict.pattern, hasTimelines(cluster));
        }
        found.ranks.push_back(rank.number);
    }
    if (found.ranks.empty())
        return {};
    found.details = stragglersTable(job.cluster, job.verdict);
    found.savingNs = job.stragglersCostNs;
    found.remedy = withoutStragglers(job);
    // It may also mend ranks whose excess the others' hides.
    for (std::size_t i = 0; found.remedy && i < found.remedy->likenesses.size(); ++i) {
        const int number = *job.graph->ranks()[found.remedy->likenesses[i].rank]->number;
        if (std::ranges::count(found.ranks, number) == 0)
            found.ranks.push_back(number);
    }
    return Outcome::found(std::move(found));
}

Outcome checkSlowLinks(const JobSubject& job) {
    if (const std::string missing = missingLinksText(*job.cluster); !missing.empty())
        return job.cluster->matches.empty() && job.cluster->ranks.size() < 2 ? lackingPeers()
                                                                             : Outcome::lacking(missing);
    if (job.verdict.slowLinks.empty())
        return {};
    const SlowLink& worst = job.verdict.slowLinks.front();
    Observation found{.title = Words::tr("A link is slower than its peers"),
                      .seen = slowLinkText(worst),
                      .against = Words::tr("Links of the same transport, with messages of the same size."),
                      .change =
                          stragglerAdvice({.cause = StragglerCause::Link}, StragglerPattern::None, true),
                      .details = slowLinksTable(job.cluster, job.verdict),
                      .remedy = withFasterLinks(job),
                      .lead = {.page = Lead::Page::Links}};
    found.assumption =
        found.remedy
            ? Words::tr("If the slow links were as fast as their peers.")
            : Words::tr("If the worst link were as fast as its peers, and no compute hid its transfers.");
    found.savingNs = found.remedy ? std::nullopt : std::optional(worst.costNs);
    std::set<int> named;
    for (const SlowLink& link : job.verdict.slowLinks) {
        for (const int end : {link.suspect.value_or(link.source), link.suspect.value_or(link.destination)}) {
            if (named.insert(end).second)
                found.ranks.push_back(end);
        }
    }
    return Outcome::found(std::move(found));
}

struct ResentExchange {
    int rank = 0;
    std::optional<int> step;
    std::string group, name;
    std::int64_t bytes = 0;
    Nanos timeNs = 0;
};

// The longest first. A large message may well take that long, and is left out.
std::vector<ResentExchange> resentExchangesOf(const JobSubject& job, Nanos& lostNs) {
    const Cluster& cluster = *job.cluster;
    std::vector<ResentExchange> resent;
    std::map<std::uint32_t, Nanos> byStepNs; // groups that time out side by side lose the time once
    for (const ClusterRank& rank : cluster.ranks) {
        std::map<std::uint32_t, std::pair<std::int64_t, Nanos>> overRdma; // by exchange
        for (const model::DigestPackets& packets : rank.digest->packets) {
            if (packets.transport == model::Transport::Rdma &&
                rank.digest->exchanges[packets.exchange].durationNs >= resendTimeoutNs) {
                overRdma[packets.exchange].first += packets.bytes;
                model::addDuration(overRdma[packets.exchange].second, packets.timeNs);
            }
        }
        std::map<std::uint32_t, Nanos> ownNs;
        for (const auto& [index, traffic] : overRdma) {
            const Match& match = cluster.matches[rank.matchOf[index]];
            const auto heldUp = [&](const MatchMember& member) {
                return cluster.exchangeOf(member).durationNs >= resendTimeoutNs;
            };
            if (traffic.second <= resendTimeoutNs || traffic.first > traffic.second ||
                job.scope.step.value_or(match.step) != match.step ||
                !std::ranges::all_of(cluster.membersOf(match), heldUp))
                continue;
            resent.push_back({rank.number, cluster.steps[match.step], cluster.groups[match.group].id,
                              std::string(rank.digest->strings[rank.digest->exchanges[index].name]),
                              traffic.first, traffic.second});
            model::addDuration(ownNs[match.step],
                               std::min(traffic.second, rank.digest->exchanges[index].durationNs));
            byStepNs[match.step] = std::max(byStepNs[match.step], ownNs[match.step]);
        }
    }
    for (const auto& step : byStepNs)
        model::addDuration(lostNs, step.second);
    std::ranges::stable_sort(resent, std::greater{}, &ResentExchange::timeNs);
    return resent;
}

Outcome checkResending(const JobSubject& job) {
    const Cluster& cluster = *job.cluster;
    if (std::ranges::all_of(cluster.ranks,
                            [](const ClusterRank& rank) { return rank.digest->packets.empty(); }))
        return cluster.ranks.front().digest->backend == "hccl"
                   ? Outcome::lacking(
                         Words::tr("HCCL's transfers are recorded with profiler_level at Level1 or above."))
                   : Outcome{};
    Nanos lostNs = 0;
    std::vector<ResentExchange> resent = resentExchangesOf(job, lostNs);
    if (resent.empty())
        return {};
    const ResentExchange& worst = resent.front();
    Observation found{
        .title = Words::tr("RDMA packets were lost and sent again"),
        .seen = filled(Words::tr("Rank %1 takes %2 to send %3 in %4, and its whole group waits."),
                       std::to_string(worst.rank), model::formatDuration(worst.timeNs),
                       model::formatBytes(worst.bytes), worst.name),
        .against = Words::tr("A packet is sent again after about 4 s. A sound link moves more than 1 GB/s."),
        .change = Words::tr("Check that the switch and the network card agree on priority flow control "
                            "(HCCL_RDMA_TC, HCCL_RDMA_SL), and read their counters of dropped packets."),
        .assumption = Words::tr("If no packet were lost."),
        .savingNs = lostNs / (job.scope.step ? 1 : std::ssize(cluster.steps)),
        .lead = {.page = Lead::Page::Links}};
    for (const ResentExchange& one : resent) {
        if (std::ranges::count(found.ranks, one.rank) == 0)
            found.ranks.push_back(one.rank);
    }
    model::TableOf<ResentExchange> of("retransmissions", std::move(resent));
    of.add("name", Words::tr("Collective"), model::Unit::Text, &ResentExchange::name);
    of.add("group", "", model::Unit::Text, &ResentExchange::group);
    of.add("step", Words::tr("Step"), model::Unit::Id, &ResentExchange::step);
    of.add("rank", Words::tr("Rank"), model::Unit::Id, &ResentExchange::rank);
    of.add("size_bytes", Words::tr("Over RDMA"), model::Unit::Bytes, &ResentExchange::bytes);
    of.add("time_ns", Words::tr("Time"), model::Unit::Duration, &ResentExchange::timeNs);
    found.details = std::move(of.table);
    return Outcome::found(std::move(found));
}

// Where no timeline has a step, the profiler's table of steps still tells a slow step's largest loss.
Outcome checkSummaryParts(const JobSubject& job) {
    for (std::uint32_t place = 0; job.graph && place < job.graph->ranks().size(); ++place) {
        if (!job.graph->walls(place).steps.empty())
            return {};
    }
    double computeNs = 0, exposedNs = 0, freeNs = 0, count = 0;
    for (std::uint32_t rank = 0; rank < job.cluster->ranks.size(); ++rank) {
        for (std::uint32_t step = 0; step < job.cluster->steps.size(); ++step) {
            if (const model::DigestStep* own =
                    job.scope.step.value_or(step) == step ? job.cluster->stepOf(rank, step) : nullptr) {
                computeNs += static_cast<double>(own->computingNs);
                exposedNs += static_cast<double>(own->exposedCommunicationNs);
                freeNs += static_cast<double>(own->freeNs);
                ++count;
            }
        }
    }
    const double wholeNs = computeNs + exposedNs + freeNs;
    if (computeNs >= 0.9 * wholeNs)
        return {};
    const bool idle = freeNs > exposedNs;
    const double lostNs = std::max(freeNs, exposedNs);
    return Outcome::found(
        {.title = idle ? Words::tr("The devices are idle for much of a step")
                       : Words::tr("Much of a step is exposed communication"),
         .seen = filled(Words::tr("It takes %1 (%2 of a step), as the mean over all ranks."),
                        model::formatDuration(wholeNanos(lostNs / count)), percentText(lostNs, wholeNs)),
         .against = shareLimitText(),
         .change = Words::tr(
             "Open the captures of a few ranks: their timelines tell the cause, and what removing it saves."),
         .lead = {.part = idle ? model::WallPart::Idle : model::WallPart::Communication,
                  .page = Lead::Page::Cluster}});
}

} // namespace

JobSubject::JobSubject(ClusterPtr of, std::optional<int> step) : cluster(std::move(of)) {
    if (const auto found = std::ranges::find(cluster->steps, step); step && found != cluster->steps.end())
        scope.step = found - cluster->steps.begin();
    std::tie(verdict, stragglersCostNs) = judgeAndCostCluster(*cluster, scope);
}

std::span<const JobRule> jobRules() {
    static constexpr JobRule rules[] = {
        {"slow_rank", Area::Cluster, QT_TRANSLATE_NOOP("analysis::Words", "Slow ranks"),
         [](const JobSubject& job) { return reportStragglers(job, false); }},
        {"pp_stage", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Slow pipeline stages"),
         [](const JobSubject& job) { return reportStragglers(job, true); }},
        {"retransmission", Area::Communication, QT_TRANSLATE_NOOP("analysis::Words", "Lost packets"),
         checkResending},
        {"slow_link", Area::Cluster, QT_TRANSLATE_NOOP("analysis::Words", "Slow links"), checkSlowLinks},
        {"summary_parts", Area::Overall,
         QT_TRANSLATE_NOOP("analysis::Words", "The parts of a summarised step"), checkSummaryParts}};
    return rules;
}

std::vector<std::uint32_t> ranksWorthInspecting(const Cluster& cluster, const ClusterVerdict& verdict) {
    std::vector<std::uint32_t> places;
    const auto add = [&](std::uint32_t place) {
        if (places.size() < mostInspected && std::ranges::count(places, place) == 0)
            places.push_back(place);
    };
    for (std::size_t i = 0; i < std::min<std::size_t>(verdict.stragglers.size(), 2); ++i) {
        add(verdict.stragglers[i].rank);
        add(verdict.stragglers[i].peer.value_or(verdict.stragglers[i].rank));
    }
    for (const RankClass& alike : classifyRanks(cluster, verdict))
        add(alike.representative);
    return places;
}

} // namespace analysis::advice
