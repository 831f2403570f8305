#include "analysis/accuracy/dump_pairing.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/msprobe/name_matching.h"
#include "analysis/tensors/tensor_metrics.h"
#include "analysis/words.h"
#include "model/parallel.h"

#include <set>

namespace analysis {
namespace {

using model::DumpMode;
using model::noIndex;

template <typename Get>
auto renumbering(const RunQuestion& question, Get get) {
    using Number = std::decay_t<std::invoke_result_t<Get, model::DumpSource>>;
    std::set<Number> ours;
    std::set<Number> theirs;
    for (const model::DumpSource& source : question.target.sources)
        ours.insert(std::invoke(get, source));
    for (const model::DumpSource& source : question.golden->sources)
        theirs.insert(std::invoke(get, source));
    const bool shared =
        std::ranges::any_of(ours, [&](const Number& number) { return theirs.contains(number); });
    std::map<Number, Number> numbers;
    auto next = theirs.begin();
    for (const Number& number : ours) {
        if (shared || next != theirs.end())
            numbers[number] = shared ? number : *next++;
    }
    return numbers;
}

model::Partners partnersOf(const model::Dump& target, const model::Dump& golden, const Matching& matching) {
    if (matching.by == MatchBy::FuzzyName)
        return matchFuzzily(target, golden, matching.mapping).partners;
    return matching.by == MatchBy::Name || matching.mapping.data || matching.mapping.layers
               ? matchByName(target, golden, matching.mapping)
               : alignCalls(target, golden, matching.mapping);
}

// Small tensors go to a thread each. A large one takes them all.
void compareAllTensors(PairedDumps& pair, int threads, model::Diagnostics& diagnostics,
                       const std::stop_token& stop) {
    constexpr std::int64_t largeElements = 1 << 24;
    using State = model::TensorMetrics::State;
    pair.metrics.resize(pair.partners.size());
    const auto compare = [&](std::size_t index, int own) {
        const model::DumpValue* golden = pair.partnerOf(index);
        if (!golden || golden->file == 0 || pair.target->values[index].file == 0 || stop.stop_requested())
            return true;
        const model::OpenedTensor a = pair.target->openTensor(*pair.target, pair.target->values[index]);
        const model::OpenedTensor b = pair.golden->openTensor(*pair.golden, *golden);
        if (a.tensor && b.tensor && a.tensor->size >= largeElements && own < threads)
            return false;
        pair.metrics[index] =
            a.tensor && b.tensor
                ? compareTensors(*a.tensor, *b.tensor, own, stop)
                : model::TensorMetrics{.state = State::Unreadable, .problem = a.tensor ? b.error : a.error};
        return true;
    };
    std::vector<char> done(pair.metrics.size());
    model::parallelFor(done.size(), threads,
                       [&](std::size_t index) { done[index] = compare(index, 1) ? 1 : 0; });
    for (std::size_t index = 0; index < done.size(); ++index) {
        if (done[index] == 0)
            compare(index, threads);
    }
    const auto first = std::ranges::find(pair.metrics, State::Unreadable, &model::TensorMetrics::state);
    if (first != pair.metrics.end() && !stop.stop_requested())
        diagnostics.push_back(
            {model::Severity::Warning,
             pair.target->path,
             {},
             filled(Words::tr("A tensor cannot be read, so its row goes by the statistics. The first: %1"),
                    first->problem),
             std::ranges::count(pair.metrics, State::Unreadable, &model::TensorMetrics::state)});
}

} // namespace

std::vector<SourcePair> pairSources(const RunQuestion& question, model::Diagnostics& diagnostics) {
    std::vector<SourcePair> pairs;
    if (!question.golden) {
        for (std::size_t index = 0; index < question.target.sources.size(); ++index)
            pairs.push_back({index});
        return pairs;
    }
    const auto steps = renumbering(question, &model::DumpSource::step);
    const auto ranks = renumbering(question, &model::DumpSource::rank);
    std::map<std::pair<std::optional<int>, int>, std::size_t> left;
    for (std::size_t index = 0; index < question.golden->sources.size(); ++index)
        left.try_emplace({question.golden->sources[index].step, question.golden->sources[index].rank}, index);
    std::vector<std::string> lone;
    for (std::size_t index = 0; index < question.target.sources.size(); ++index) {
        const model::DumpSource& source = question.target.sources[index];
        const auto found = steps.contains(source.step) && ranks.contains(source.rank)
                               ? left.find({steps.at(source.step), ranks.at(source.rank)})
                               : left.end();
        if (found == left.end()) {
            lone.push_back(source.path);
            continue;
        }
        pairs.push_back({index, found->second});
        left.erase(found);
    }
    if (!lone.empty())
        diagnostics.push_back({model::Severity::Warning,
                               lone.front(),
                               {},
                               Words::tr("The golden lacks this step or rank, so it is left out."),
                               std::ssize(lone)});
    if (!left.empty())
        diagnostics.push_back({model::Severity::Warning,
                               question.golden->sources[left.begin()->second].path,
                               {},
                               Words::tr("The target lacks this step or rank, so it is left out."),
                               std::ssize(left)});
    if (!pairs.empty()) {
        const model::DumpSource& a = question.target.sources[pairs.front().target];
        const model::DumpSource& b = question.golden->sources[*pairs.front().golden];
        if ((a.step && b.step && a.step != b.step) || (a.rank != b.rank))
            diagnostics.push_back(
                {model::Severity::Note,
                 a.path,
                 {},
                 filled(
                     Words::tr("The runs are numbered differently, so %1 is compared with the golden's %2."),
                     placeText(a.step, a.rank), placeText(b.step, b.rank))});
    }
    return pairs;
}

std::shared_ptr<const PairedDumps> pairDumps(model::DumpPtr target, model::DumpPtr golden,
                                             const Matching& matching, int threads,
                                             model::Diagnostics& diagnostics, const std::stop_token& stop) {
    const auto pair = std::make_shared<PairedDumps>(PairedDumps{std::move(target), std::move(golden)});
    pair->mode = pair->target->mode;
    if (const auto& recorded = pair->target->recorded;
        recorded && (!pair->golden || pair->golden == recorded->golden)) {
        std::tie(pair->golden, pair->partners, pair->metrics) =
            std::tie(recorded->golden, recorded->partners, recorded->metrics);
        return pair;
    }
    if (!pair->golden) {
        pair->partners.assign(pair->target->values.size(), noIndex);
        return pair;
    }
    if (pair->golden->mode != pair->mode) {
        pair->mode = std::min({pair->mode, pair->golden->mode, DumpMode::Statistics});
        diagnostics.push_back(
            {model::Severity::Warning,
             pair->target->path,
             {},
             filled(Words::tr("The target holds %1 and the golden %2, so they are compared by %3."),
                    modeText(pair->target->mode), modeText(pair->golden->mode), modeText(pair->mode))});
    }
    pair->partners = partnersOf(*pair->target, *pair->golden, matching);
    applyHandPairs(*pair->target, *pair->golden, matching.handPairs, pair->partners, matching.mapping);
    if (pair->mode == DumpMode::Tensors && pair->target->openTensor && pair->golden->openTensor)
        compareAllTensors(*pair, threads, diagnostics, stop);
    else if (pair->mode == DumpMode::Tensors)
        pair->mode = DumpMode::Statistics;
    return pair;
}

} // namespace analysis
