// What limits Ascend's kernels, by how busy each unit of the core is.
#include "analysis/advice/operators/checks.h"

namespace analysis::advice::tuning {
namespace {

using Dims = std::vector<std::int64_t>;

// A unit, and the share of the time from which it counts as the limit.
struct PipeLimit {
    Pipe pipe;
    double share;
};

// Of "32,1000;;32".
std::vector<Dims> tensorsIn(std::string_view shapes) {
    std::vector<Dims> tensors;
    for (const QString& tensor : QString::fromStdString(std::string(shapes)).split(';')) {
        Dims& dims = tensors.emplace_back();
        for (const QString& dim : tensor.split(',', Qt::SkipEmptyParts))
            dims.push_back(dim.toInt());
    }
    return tensors;
}

std::string busyText(const KernelGroup& group, std::span<const PipeLimit> limits) {
    std::string text;
    for (const PipeLimit& limit : limits)
        text += (text.empty() ? "" : ", ") + std::string(pipeName(limit.pipe)) + ' ' +
                percentText(group[limit.pipe], 1);
    return text;
}

// Sorts the kernels of one rule into those of awkward shapes, those at a limit, and those with room.
struct PipeVerdicts {
    const model::Rank& rank;
    std::vector<Suspect> suspects;
    model::Nanos unalignedNs = 0;
    model::Nanos boundNs = 0;
    model::Nanos roomyNs = 0;

    void addUnaligned(const KernelGroup& group, std::string why) {
        suspects.push_back(suspectOf(rank, group, std::move(why)));
        suspects.back().figures = {{"verdict", model::Unit::Text, "unaligned"}};
        model::addDuration(unalignedNs, group.totalNs);
    }

    // `reached` is how near it is to a limit that is no single unit's.
    void judge(const KernelGroup& group, std::span<const PipeLimit> limits, double reached = 0) {
        if (!group.measured)
            return;
        std::vector<PipeLimit> met;
        for (const PipeLimit& limit : limits) {
            reached = std::max(reached, group[limit.pipe] / limit.share);
            if (group[limit.pipe] >= limit.share)
                met.push_back(limit);
        }
        const bool bound = reached >= 1 - 1e-9;
        suspects.push_back(
            suspectOf(rank, group,
                      filled(bound ? Words::tr("At its limit: %1") : Words::tr("Has room: %1"),
                             busyText(group, met.empty() ? limits : std::span<const PipeLimit>(met)))));
        suspects.back().figures = {{"verdict", model::Unit::Text, bound ? "bound" : "headroom"}};
        if (!bound)
            suspects.back().cutAll(rank, (1 - reached) * group.onCores);
        model::addDuration(bound ? boundNs : roomyNs, group.totalNs);
    }

    // Each piece of advice is for one of the three kinds.
    Outcome outcome(const RankFacts& facts, const std::string& kernels, const std::string& against,
                    const std::array<std::string, 3>& advice) && {
        if (suspects.empty())
            return {};
        Wording words{filled(unalignedNs > 0     ? Words::tr("%1 have shapes that do not suit the cores")
                             : roomyNs > boundNs ? Words::tr("%1 leave the cores partly idle")
                                                 : Words::tr("%1 mostly run at a limit of the cores"),
                             kernels)};
        const std::array<std::pair<model::Nanos, std::string>, 3> parts{
            {{unalignedNs, Words::tr("Those with unaligned sizes take %1.")},
             {boundNs, Words::tr("Those that keep a unit as busy as it gets take %1.")},
             {roomyNs, Words::tr("Those that keep no unit busy enough take %1.")}}};
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (parts[part].first == 0)
                continue;
            addSentence(words.seen, filled(parts[part].second, model::formatDuration(parts[part].first)));
            addSentence(words.change, advice[part]);
        }
        sortSuspects(suspects);
        addSentence(words.seen, filled(Words::tr("The main one is %1 (%2)."), suspects.front().name,
                                       suspects.front().seen));
        words.against = against;
        words.assumption = Words::tr(
            "If each kernel that is at no limit sped up until it reached one, which is the best case.");
        return facts.found(std::move(words), std::move(suspects));
    }
};

// The cube reads rows in units of 512 bytes. Empty if both matrices fit that.
std::string cubeMisalignment(const model::Rank& rank, const model::Label& label) {
    const std::vector<Dims> inputs = tensorsIn(rank.strings[label.shapes]);
    const QStringList formats = QString::fromStdString(std::string(rank.strings[label.formats])).split(';');
    const std::string_view dtypes = rank.strings[label.dtypes];
    const std::int64_t unit = dtypes.substr(0, dtypes.find(';')) == "FLOAT" ? 128 : 256;
    for (std::size_t input = 0; input < std::min<std::size_t>(2, inputs.size()); ++input) {
        const Dims& dims = inputs[input];
        const bool tiled = dims.size() >= 4 && formats.value(static_cast<qsizetype>(input)).contains("NZ");
        const std::int64_t size = tiled          ? dims[dims.size() - 3] * dims[dims.size() - 2]
                                  : dims.empty() ? 0
                                                 : dims.back();
        if (size % unit != 0)
            return filled(Words::tr("The inner size %1 is no multiple of %2"), std::to_string(size),
                          std::to_string(unit));
    }
    return {};
}

std::string attentionMisalignment(const model::Rank& rank, const model::Label& label, bool backward) {
    const std::vector<Dims> inputs = tensorsIn(rank.strings[label.shapes]);
    const Dims& query = inputs.front();
    // The softmax's statistics are [batch, heads, sequence, 8], whatever the query's layout. They are an
    // output of the forward pass, and the last such input of the backward pass.
    Dims statistics;
    for (const Dims& dims : backward ? inputs : tensorsIn(rank.strings[label.outputShapes]))
        statistics = dims.size() == 4 && dims[3] == 8 && dims[1] > 0 && (backward || statistics.empty())
                         ? dims
                         : statistics;
    const bool packed =
        QString::fromStdString(std::string(rank.strings[label.name])).contains("varlen", Qt::CaseInsensitive);
    const std::int64_t head = query.size() == 4 || (query.size() == 3 && packed) ? query.back()
                              : query.size() == 3 && !statistics.empty() ? query.back() / statistics[1]
                                                                         : 0;
    const std::int64_t length = packed || statistics.empty() || statistics[2] < 100 ? 0 : statistics[2];
    if (head % 128 != 0 && length % 128 != 0)
        return filled(Words::tr("The head size %1 and the sequence length %2 are no multiples of 128"),
                      std::to_string(head), std::to_string(length));
    if (head % 128 != 0)
        return filled(Words::tr("The head size %1 is no multiple of 128"), std::to_string(head));
    return length % 128 != 0
               ? filled(Words::tr("The sequence length %1 is no multiple of 128"), std::to_string(length))
               : std::string();
}

Outcome orLackOfPipes(const RankFacts& facts, Outcome outcome) {
    return !outcome.observations.empty() ? std::move(outcome) : Outcome::lacking(facts.lackOfPipes());
}

} // namespace

Outcome cubeRule(const RankFacts& facts) {
    constexpr PipeLimit limits[] = {{Pipe::Mac, 0.8}, {Pipe::CubeIn, 0.95}};
    if (!facts.onNpu)
        return {};
    const model::Rank& rank = facts.rank;
    PipeVerdicts verdicts{rank};
    for (const KernelGroup& group : facts.kernels().groups) {
        if (group.family != KernelFamily::Cube)
            continue;
        std::string why = cubeMisalignment(rank, rank.labels[group.label]);
        if (why.empty() || group[Pipe::Mac] >= limits[0].share) { // then the reading keeps up all the same
            verdicts.judge(group, limits);
            continue;
        }
        verdicts.addUnaligned(group, std::move(why));
        if (group[Pipe::Mac] > 0)
            verdicts.suspects.back().cutAll(rank, (1 - group[Pipe::Mac] / limits[0].share) * group.onCores);
    }
    return orLackOfPipes(
        facts,
        std::move(verdicts).outcome(
            facts, Words::tr("Matrix products"),
            Words::tr("A product is at its limit with aic_mac 80% or aic_mte2 95% busy."),
            {Words::tr(
                 "Pad the inner sizes to a multiple of 512 bytes, which is 256 half-precision elements."),
             Words::tr("A product at its limit gets faster only with less work or a narrower type."),
             Words::tr("Give the products with room larger batches, or tune them with AOE.")}));
}

Outcome flashAttentionRule(const RankFacts& facts) {
    constexpr PipeLimit forwardLimits[] = {{Pipe::CubeIn, 0.8}, {Pipe::Vector, 0.75}};
    constexpr PipeLimit backwardLimits[] = {{Pipe::CubeIn, 0.8}, {Pipe::CubeOut, 0.75}};
    if (!facts.onNpu)
        return {};
    const model::Rank& rank = facts.rank;
    PipeVerdicts verdicts{rank};
    for (const KernelGroup& group : facts.kernels().groups) {
        if (group.family != KernelFamily::Attention)
            continue;
        const model::Label& label = rank.labels[group.label];
        const bool backward = rank.strings[label.type].ends_with("Grad");
        if (std::string why = attentionMisalignment(rank, label, backward); !why.empty())
            verdicts.addUnaligned(group, std::move(why));
        else
            verdicts.judge(group, backward ? backwardLimits : forwardLimits);
    }
    return orLackOfPipes(
        facts, std::move(verdicts).outcome(
                   facts, Words::tr("Attention kernels"),
                   Words::tr("Attention is at its limit with aic_mte2 80% busy, or 75% for aiv_vec forward "
                             "and aic_fixpipe backward."),
                   {Words::tr("Make the head size and the sequence length multiples of 128."),
                    Words::tr("Attention at its limit gets faster with less to read, such as a sparse_mode "
                              "in place of a full mask."),
                    Words::tr("Give the attention with room more heads or a larger batch in each call.")}));
}

Outcome vectorRule(const RankFacts& facts) {
    constexpr PipeLimit limits[] = {{Pipe::VectorIn, 0.7}, {Pipe::VectorOut, 0.7}, {Pipe::Vector, 0.7}};
    constexpr double inTurns = 0.9; // the three together
    if (!facts.onNpu)
        return {};
    PipeVerdicts verdicts{facts.rank};
    for (const KernelGroup& group : facts.kernels().groups) {
        if (group.family == KernelFamily::Vector)
            verdicts.judge(group, limits,
                           (group[Pipe::VectorIn] + group[Pipe::VectorOut] + group[Pipe::Vector]) / inTurns);
    }
    return orLackOfPipes(facts, std::move(verdicts).outcome(
                                    facts, Words::tr("Vector kernels"),
                                    Words::tr("A vector kernel is at its limit with one of aiv_mte2, "
                                              "aiv_mte3 and aiv_vec 70% busy, or the three together 90%."),
                                    {std::string(),
                                     Words::tr("Move less data through those at a limit: fuse them, use "
                                               "narrower types, and avoid casts and changes of layout."),
                                     Words::tr("Give those with room more work in each call.")}));
}

Outcome noBoundRule(const RankFacts& facts) {
    constexpr double saturated = 0.8;
    constexpr model::Nanos shortestNs = 20'000;
    if (!facts.onNpu)
        return {};
    std::vector<Suspect> suspects;
    for (const KernelGroup& group : facts.kernels().groups) {
        const auto* const busiest = std::ranges::max_element(group.busy);
        if (group.family != KernelFamily::Other || *busiest <= 0 || *busiest > saturated ||
            group.meanNs() <= shortestNs)
            continue;
        suspects.push_back(suspectOf(facts.rank, group,
                                     filled(Words::tr("Busiest: %1 %2"),
                                            pipeName(static_cast<Pipe>(busiest - group.busy.data())),
                                            percentText(*busiest, 1))));
        suspects.back().cutAll(facts.rank, (1 - *busiest / saturated) * group.onCores);
    }
    if (suspects.empty())
        return Outcome::lacking(facts.lackOfPipes());
    sortSuspects(suspects);
    Wording words{
        Words::tr("Kernels keep no unit of the core busy"),
        filled(Words::tr("In kernels that take %1, the units of the core wait for each other. The main one "
                         "is %2 (%3)."),
               model::formatDuration(totalOf(suspects)), suspects.front().name, suspects.front().seen),
        Words::tr("A well-tiled kernel keeps one unit busy for more than 80% of its time."),
        Words::tr("Tune the tiling of the longest with AOE, or try other shapes and layouts for them."),
        Words::tr("If each sped up until its busiest unit was 80% busy, which is the best case.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning
