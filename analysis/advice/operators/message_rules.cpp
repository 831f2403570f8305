// Collectives whose messages are small, unaligned, or slowed by the kernels beside them.
#include "analysis/advice/operators/checks.h"
#include "model/intervals.h"

#include <cmath>

namespace analysis::advice::tuning {
namespace {

constexpr double smallOnHostBytes = 16e6;
constexpr double smallMessageBytes = 1e6;

std::string bandwidthText(double gigabytesPerSecond) {
    return filled(Words::tr("%1 GB/s"), QString::number(gigabytesPerSecond, 'f', 1).toStdString());
}

std::string bytesText(double bytes) {
    return model::formatBytes(std::llround(std::min(bytes, 9e18)));
}

Suspect suspectOfOperator(const RankFacts& facts, const HcclOperator& op, std::string seen) {
    Suspect suspect{op.name, {}, std::move(seen), {}, 1, op.exchange.durationNs};
    suspect.figures = {{"start_ns", model::Unit::ClockTime, op.exchange.startNs}};
    if (const model::SliceId id = facts.subject.sliceOf(op.exchange); id != model::noSlice)
        suspect.slices.push_back(id);
    return suspect;
}

void cutTransit(Suspect& suspect, const HcclOperator& op, double share) {
    for (const model::SliceId id : suspect.slices)
        suspect.cut(id, std::llround(std::clamp(share, 0.0, 1.0) *
                                     static_cast<double>(std::min(op.transitNs, op.exchange.durationNs))));
}

// A rank without collectives lacks nothing.
Outcome lackOfTraffic(const RankFacts& facts) {
    if (!facts.onNpu || !facts.rank.hasTrack(model::TrackRole::Communication))
        return {};
    if (!facts.traffic().failure.empty())
        return Outcome::lacking(facts.traffic().failure);
    return Outcome::lacking(Words::tr("What collectives moved is in communication.json or analysis.db. To "
                                      "record it, set profiler_level=ProfilerLevel.Level1."));
}

std::string withSampleNote(const std::string& evidence, const HcclTraffic& traffic) {
    return traffic.sampled
               ? sentencesOf(
                     evidence,
                     filled(Words::tr("Without communication.json, only the first %1 collectives were read."),
                            model::formatCount(std::ssize(traffic.operators))))
               : evidence;
}

// Adds the small ones of a transport if they are more than a fifth, and says so.
std::string findSmallOperators(const RankFacts& facts, bool rdma, std::vector<Suspect>& suspects) {
    const HcclTraffic& traffic = facts.traffic();
    const double limit = rdma ? smallMessageBytes : smallOnHostBytes;
    std::vector<const HcclOperator*> small;
    std::int64_t all = 0;
    Traffic large;
    for (const HcclOperator& op : traffic.operators) {
        const Traffic& moved = rdma ? op.rdma : op.sdma;
        all += moved.bytes > 0 ? 1 : 0;
        if (moved.bytes >= limit)
            large.add(moved);
        else if (moved.bytes > 0)
            small.push_back(&op);
    }
    if (5 * std::ssize(small) <= all)
        return {};
    const char* transport = rdma ? "RDMA" : "SDMA";
    for (const HcclOperator* op : small) {
        const Traffic& moved = rdma ? op->rdma : op->sdma;
        suspects.push_back(suspectOfOperator(facts, *op,
                                             filled(Words::tr("%1 over %2 at %3"), bytesText(moved.bytes),
                                                    transport, bandwidthText(moved.bandwidth()))));
        suspects.back().figures.insert(suspects.back().figures.end(),
                                       {{"transport", model::Unit::Text, transport},
                                        {"transit_ns", model::Unit::Duration, moved.timeNs},
                                        {"collectives_of_transport", model::Unit::Count, all}});
        if (large.bandwidth() > 0 && moved.timeNs > 0)
            cutTransit(suspects.back(), *op,
                       (1 - moved.bandwidth() / large.bandwidth()) * static_cast<double>(moved.timeNs) /
                           (static_cast<double>(op->sdma.timeNs) + static_cast<double>(op->rdma.timeNs)));
    }
    return filled(Words::tr("Over %3, %1 of %2 collectives move less than %4 MB."),
                  model::formatCount(std::ssize(small)), model::formatCount(all), transport,
                  model::formatNumber(limit / 1e6));
}

Outcome smallHcclMessages(const RankFacts& facts) {
    std::vector<Suspect> suspects;
    std::string evidence;
    for (const bool rdma : {false, true}) {
        if (const std::string said = findSmallOperators(facts, rdma, suspects); !said.empty())
            addSentence(evidence, said);
    }
    if (suspects.empty())
        return {};
    return facts.found(
        {Words::tr("Many collectives are small"), withSampleNote(evidence, facts.traffic()),
         Words::tr("Up to a fifth may be that small."),
         Words::tr("Send fewer and larger messages: use larger batches or gradient buckets, accumulate "
                   "gradients, prefer ZeRO-1 or ZeRO-2 to ZeRO-3, or use a fused optimiser."),
         Words::tr("If, merged, their data moved as fast as that of this rank's large collectives.")},
        std::move(suspects));
}

// For NCCL, and for HCCL where only the sizes are known.
Outcome smallCollectives(const RankFacts& facts) {
    const model::RankDigest* digest = facts.subject.digest();
    if (!digest || (!facts.onGpu && !facts.onNpu))
        return {};
    std::map<std::pair<model::StringId, std::uint32_t>, std::vector<const model::DigestExchange*>>
        small; // by type and group
    std::int64_t all = 0;
    for (const model::DigestExchange& exchange : digest->exchanges) {
        all += exchange.bytes > 0 ? 1 : 0;
        if (exchange.bytes > 0 && exchange.bytes < smallMessageBytes)
            small[{exchange.type, exchange.group}].push_back(&exchange);
    }
    if (all == 0)
        return facts.onGpu && !digest->exchanges.empty()
                   ? Outcome::lacking(Words::tr("To record the sizes of NCCL's messages, use a newer version "
                                                "of PyTorch and set record_shapes=True."))
                   : lackOfTraffic(facts);
    std::vector<Suspect> suspects;
    for (const auto& [kind, exchanges] : small) {
        if (exchanges.size() < 4 * digest->steps.size()) // too few in a step to merge
            continue;
        const model::Nanos latencyNs =
            std::ranges::min(exchanges, {}, &model::DigestExchange::durationNs)->durationNs;
        Suspect suspect{std::string(digest->strings[kind.first]),
                        {},
                        filled(Words::tr("Each takes at least %1"), model::formatDuration(latencyNs))};
        for (std::size_t at = 0; at < exchanges.size(); ++at) {
            const model::SliceId id = facts.subject.sliceOf(*exchanges[at]);
            if (id == model::noSlice)
                continue;
            suspect.add(facts.rank, id);
            if (at > 0 && exchanges[at]->step == exchanges[at - 1]->step)
                suspect.cut(id, latencyNs);
        }
        suspects.push_back(std::move(suspect));
    }
    if (5 * countOf(suspects) <= all)
        return {};
    Wording words{Words::tr("Many collectives are small"),
                  filled(Words::tr("%1 of %2 collectives carry less than 1 MB. They take %3."),
                         model::formatCount(countOf(suspects)), model::formatCount(all),
                         model::formatDuration(totalOf(suspects))),
                  Words::tr("Up to a fifth may be that small."),
                  Words::tr("Send fewer and larger messages: raise DDP's bucket_cap_mb, wrap larger units in "
                            "FSDP, or join small tensors before a collective."),
                  Words::tr("If those of one kind were merged within a step, and each saved the time that "
                            "the quickest takes.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace

Outcome smallPacketsRule(const RankFacts& facts) {
    return facts.onNpu && !facts.traffic().operators.empty() ? smallHcclMessages(facts)
                                                             : smallCollectives(facts);
}

Outcome bandwidthContentionRule(const RankFacts& facts) {
    constexpr double slowGigabytesPerSecond = 0.8 * 18;
    const model::Rank& rank = facts.rank;
    if (!facts.onNpu || facts.traffic().operators.empty())
        return lackOfTraffic(facts);
    if (facts.kernels().groups.empty())
        return Outcome::lacking(rank.remedy(model::Topic::Kernels));
    model::Intervals products;
    for (const KernelGroup& group : facts.kernels().groups) {
        for (std::size_t at = 0;
             rank.labels[group.label].computeClass == model::ComputeClass::Matmul && at < group.slices.size();
             ++at)
            products.push_back(rank.slices.time(group.slices[at]));
    }
    products = model::merged(std::move(products));
    std::vector<Suspect> suspects;
    Traffic slowed;
    Traffic alone;
    for (const HcclOperator& op : facts.traffic().operators) {
        if (model::lengthWithin(products, op.time()) == 0) {
            alone.add(op.sdma);
        } else if (op.sdma.bandwidth() > 0 && op.sdma.bandwidth() < slowGigabytesPerSecond) {
            slowed.add(op.sdma);
            suspects.push_back(suspectOfOperator(
                facts, op,
                filled(Words::tr("%1 at %2"), bytesText(op.sdma.bytes), bandwidthText(op.sdma.bandwidth()))));
            suspects.back().figures.push_back({"bandwidth_gbps", model::Unit::Number, op.sdma.bandwidth()});
        }
    }
    if (suspects.empty())
        return {};
    const std::string seen =
        filled(Words::tr("%1 of %2 collectives overlap matrix products and reach only %3 over SDMA."),
               model::formatCount(std::ssize(suspects)),
               model::formatCount(std::ssize(facts.traffic().operators)), bandwidthText(slowed.bandwidth()));
    std::string against =
        filled(Words::tr("At least %1 is expected."), bandwidthText(slowGigabytesPerSecond));
    if (alone.bandwidth() > 0)
        addSentence(against,
                    filled(Words::tr("Those that run alone reach %1."), bandwidthText(alone.bandwidth())));
    return facts.found({Words::tr("Collectives and matrix products compete for memory"),
                        withSampleNote(seen, facts.traffic()), against,
                        Words::tr("Time a step with the overlap turned off. It speeds both up but hides "
                                  "nothing, so only a trial tells which is better.")},
                       std::move(suspects));
}

Outcome byteAlignmentRule(const RankFacts& facts) {
    constexpr std::int64_t unit = 512;
    if (!facts.onNpu || facts.traffic().operators.empty())
        return lackOfTraffic(facts);
    std::vector<Suspect> suspects;
    for (const HcclOperator& op : facts.traffic().operators) {
        Traffic aligned;
        Traffic unaligned;
        std::int64_t example = 0;
        for (const Packets& packets : op.sdmaPackets) {
            if (packets.bytes <= unit)
                continue;
            example = packets.bytes % unit != 0 ? std::max(example, packets.bytes) : example;
            (packets.bytes % unit != 0 ? unaligned : aligned)
                .add({static_cast<double>(packets.bytes) * static_cast<double>(packets.count),
                      packets.timeNs});
        }
        if (example == 0)
            continue;
        Suspect& suspect = suspects.emplace_back(
            suspectOfOperator(facts, op,
                              filled(Words::tr("Packets of %1 bytes at %2"), model::formatCount(example),
                                     bandwidthText(unaligned.bandwidth()))));
        Traffic both = aligned;
        both.add(unaligned);
        suspect.figures.insert(
            suspect.figures.end(),
            {{"size_bytes", model::Unit::Bytes, model::toCell(std::llround(std::min(both.bytes, 9e18)))},
             {"transit_ns", model::Unit::Duration, both.timeNs},
             {"unaligned_ns", model::Unit::Duration, unaligned.timeNs}});
        if (aligned.bandwidth() > 0 && unaligned.bandwidth() > 0) {
            suspect.seen =
                filled(Words::tr("%1, aligned ones at %2"), suspect.seen, bandwidthText(aligned.bandwidth()));
            // The links work side by side, so the slowest sets the pace.
            cutTransit(suspect, op, 1 - unaligned.bandwidth() / aligned.bandwidth());
        }
    }
    if (suspects.empty())
        return {};
    sortSuspects(suspects);
    Wording words{
        Words::tr("Collectives send packets that are not aligned"),
        withSampleNote(
            filled(
                Words::tr(
                    "%1 of %2 collectives send SDMA packets of an unaligned size. The main one is %3 (%4)."),
                model::formatCount(std::ssize(suspects)),
                model::formatCount(std::ssize(facts.traffic().operators)), suspects.front().name,
                suspects.front().seen),
            facts.traffic()),
        Words::tr("SDMA is fastest with multiples of 512 bytes."),
        Words::tr("Pad the buffers so that each rank's part is a multiple of 512 bytes."),
        Words::tr("If those packets moved as fast as the aligned ones of the same collective.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning
