#include "analysis/config_check/differences.h"

#include "analysis/cluster/rank_ranges.h"
#include "analysis/config_check/pack_comparison.h"
#include "analysis/words.h"
#include "model/dump.h"

#include <cmath>
#include <set>

namespace analysis::config {
namespace {

using model::config::Check;
using model::config::Level;
using model::config::SettingRow;
using model::config::statisticNames;
using model::config::TensorRow;

void addSettingDifferences(Check check, const std::vector<SettingRow>& rows, bool acrossPlatforms,
                           std::vector<Difference>& all) {
    const auto side = [](const std::optional<model::config::Value>& value, const std::string& file) {
        if (value && value->isDefault)
            return Difference::Side{{}, filled(Words::tr("Unset, which msprobe counts as %1."), value->text)};
        return value ? Difference::Side{value->text, file} : Difference::Side{};
    };
    std::set<std::string> listed; // msprobe examines one variable twice, and two files may agree
    for (const SettingRow& row : rows) {
        const bool oneName = row.benchName == row.cmpName || row.benchName.empty() || row.cmpName.empty();
        Difference found{check,
                         oneName ? std::max(row.benchName, row.cmpName) : row.benchName + " / " + row.cmpName,
                         side(row.bench, row.file),
                         side(row.cmp, row.file),
                         meaningOf(check, row, acrossPlatforms),
                         row.level};
        if (!found.bench.value && !found.cmp.value)
            found.meaning = {Impact::Harmless, Words::tr("Set on neither side. msprobe always warns of it.")};
        if (listed.insert(check == Check::Env ? found.key : found.key + '\n' + row.file).second)
            all.push_back(std::move(found));
    }
}

// Each device adds up a tensor in its own order, while its extremes are exact.
bool differsByRounding(const TensorRow& row) {
    constexpr double rounding = 1e-4;
    const auto relative = [&](std::size_t i) { return std::abs(row.relative[i].value_or(0)); };
    if (!row.bench || !row.cmp)
        return relative(0) == 0 && relative(1) == 0 && relative(3) < rounding &&
               relative(2) < 100 * rounding && relative(2) + relative(3) > 0;
    const model::config::Statistics& a = *row.bench;
    const model::config::Statistics& b = *row.cmp;
    return a[0] == b[0] && a[1] == b[1] && std::abs(a[2] - b[2]) <= rounding * std::max(a[0], -a[1]) &&
           std::abs(a[3] - b[3]) <= rounding * a[3];
}

enum class TensorFault { OneSided, Rounding, NotANumber, AtStart, Later };

TensorFault faultOf(const TensorRow& row) {
    const auto hasNan = [](const std::optional<model::config::Statistics>& side) {
        return side && std::ranges::any_of(*side, [](double figure) { return std::isnan(figure); });
    };
    return row.match != TensorRow::Match::Unequal ? TensorFault::OneSided
           : differsByRounding(row)               ? TensorFault::Rounding
           : hasNan(row.bench) || hasNan(row.cmp) ? TensorFault::NotANumber
           : row.moment.step == 0                 ? TensorFault::AtStart
                                                  : TensorFault::Later;
}

Meaning meaningOfTensor(Check check, const TensorRow& row) {
    const bool input = check == Check::Dataset;
    const std::string step = std::to_string(row.moment.step);
    switch (faultOf(row)) {
    case TensorFault::OneSided:
        return {Impact::Numerics, input ? Words::tr("Only one side's model gets this input.")
                                        : Words::tr("Only one side's model has this parameter.")};
    case TensorFault::Rounding:
        return {Impact::Harmless, Words::tr("The extremes agree, and the sums differ only by rounding.")};
    case TensorFault::NotANumber:
        return {Impact::Numerics, filled(Words::tr("It holds NaN at step %1."), step)};
    case TensorFault::AtStart:
        if (!input)
            return {Impact::Numerics, Words::tr("It differs from the start: another seed or checkpoint.")};
        break;
    case TensorFault::Later: break;
    }
    if (input)
        return {Impact::Numerics, filled(Words::tr("The model gets other data at step %1."), step)};
    return {Impact::Consequence,
            filled(Words::tr("It parts at step %1, after an earlier cause or rounding."), step)};
}

// The norm sums a tensor up best, so it is shown if it differs.
void showStatistics(const TensorRow& row, Difference& difference) {
    std::size_t shown = statisticNames.size() - 1;
    for (const std::size_t i : {2U, 1U, 0U, 3U}) {
        if (row.bench && row.cmp ? (*row.bench)[i] != (*row.cmp)[i] : row.relative[i].value_or(0) != 0)
            shown = i;
    }
    const auto side = [&](const std::optional<model::config::Statistics>& figures, bool there) {
        if (!figures)
            return there ? Difference::Side{Words::tr("present")} : Difference::Side{};
        const bool close = row.relative[shown] && std::abs(*row.relative[shown]) < 1e-3;
        Difference::Side own{std::string(statisticNames[shown]) + ' ' +
                             QString::number((*figures)[shown], 'g', close ? 9 : 4).toStdString()};
        for (std::size_t i = 0; i < figures->size(); ++i)
            own.detail.append(i > 0 ? "\n" : "")
                .append(statisticNames[i])
                .append(" ")
                .append(model::pythonText((*figures)[i]));
        return own;
    };
    difference.bench = side(row.bench, row.match == TensorRow::Match::OnlyBench);
    difference.cmp = side(row.cmp, row.match == TensorRow::Match::OnlyCmp);
    if (!row.bench && row.match == TensorRow::Match::Unequal) // a workbook has only this
        difference.cmp.value = row.relative[shown].value_or(0) == 0
                                   ? Words::tr("different")
                                   : filled(Words::tr("%1 off by %2"), statisticNames[shown],
                                            model::formatError(std::abs(*row.relative[shown])));
}

// One for each tensor and kind of fault, at its first step and rank.
void addTensorDifferences(Check check, const std::vector<TensorRow>& rows, std::vector<Difference>& all) {
    std::map<std::pair<std::string_view, TensorFault>, std::size_t> listed;
    for (const TensorRow& row : rows) {
        if (row.match == TensorRow::Match::Equal || row.match >= TensorRow::Match::NoBenchFile)
            continue;
        const TensorFault fault = faultOf(row);
        const bool goesOn = fault == TensorFault::Later && listed.contains({row.name, TensorFault::AtStart});
        const auto place = listed.emplace(
            std::pair(std::string_view(row.name), goesOn ? TensorFault::AtStart : fault), all.size());
        if (!place.second) {
            ++all[place.first->second].count;
            continue;
        }
        const bool counts = !row.overlooked && (check == Check::Dataset || fault != TensorFault::OneSided);
        all.push_back({check,
                       row.name,
                       {},
                       {},
                       meaningOfTensor(check, row),
                       counts ? std::optional(Level::Error) : std::nullopt,
                       row.moment});
        showStatistics(row, all.back());
    }
}

// The steps and ranks that only one side has recorded.
void addCoverageDifference(Check check, const std::vector<TensorRow>& rows, std::vector<Difference>& all) {
    std::array<std::set<model::config::Moment>, 2> moments;
    for (const TensorRow& row : rows) {
        if (row.match != TensorRow::Match::NoBenchFile)
            moments[0].insert(row.moment);
        if (row.match != TensorRow::Match::NoCmpFile)
            moments[1].insert(row.moment);
    }
    if (moments[0] == moments[1])
        return;
    const auto text = [&](std::size_t side, int model::config::Moment::*part) {
        std::vector<int> numbers;
        std::ranges::transform(moments[side], std::back_inserter(numbers), part);
        return numbersText(numbers);
    };
    const std::size_t before = all.size();
    for (const auto part : {&model::config::Moment::rank, &model::config::Moment::step}) {
        const bool ranks = part == &model::config::Moment::rank;
        if (text(0, part) != text(1, part))
            all.push_back(
                {check,
                 ranks ? "ranks" : "steps",
                 {text(0, part)},
                 {text(1, part)},
                 {Impact::Possible,
                  ranks ? Words::tr("Only the ranks that both recorded were compared.")
                        : Words::tr("One side stopped sooner, or takes more forward calls a step.")}});
    }
    if (all.size() == before)
        all.push_back({check,
                       "files",
                       {std::to_string(moments[0].size())},
                       {std::to_string(moments[1].size())},
                       {Impact::Possible, Words::tr("Some steps lack a rank on one side.")}});
}

void addRandomDifferences(const std::vector<model::config::RandomRow>& rows, std::vector<Difference>& all) {
    const auto side = [](const std::optional<model::config::RandomCall>& call) {
        if (!call)
            return Difference::Side{};
        return Difference::Side{callsText(*call), call->stackText()};
    };
    for (const model::config::RandomRow& row : rows) {
        const model::config::RandomCall& call = row.any();
        Difference found{Check::Random,
                         siteName(call),
                         side(row.bench),
                         side(row.cmp),
                         {Impact::Numerics, Words::tr("Every later random number shifts.")},
                         Level::Error,
                         model::config::Moment{0, row.rank}};
        if (!row.agrees()) {
            all.push_back(std::move(found));
        } else if (call.op.ends_with("seed")) { // the pack has no seed, but the code may show it
            const auto code = [](const std::string& frame) { return partsOfFrame(frame).code; };
            const auto parting = std::ranges::mismatch(row.bench->stack, row.cmp->stack, {}, code, code);
            if (parting.in1 == row.bench->stack.end() || parting.in2 == row.cmp->stack.end())
                continue;
            found.bench.value = code(*parting.in1);
            found.cmp.value = code(*parting.in2);
            found.meaning = {Impact::Possible, Words::tr("The code that sets the seed differs.")};
            found.level.reset();
            all.push_back(std::move(found));
        }
    }
}

} // namespace

std::vector<Difference> differencesOf(const model::config::Result& result) {
    // Causes before their effects, and the weights last, as there may be thousands.
    std::vector<Difference> all;
    addSettingDifferences(Check::Hyperparameters, result.hyperparameters, result.acrossPlatforms, all);
    std::stable_partition(all.begin(), all.end(),
                          [](const Difference& one) { return one.bench.value && one.cmp.value; });
    addSettingDifferences(Check::Env, result.env, result.acrossPlatforms, all);
    addSettingDifferences(Check::Pip, result.pip, result.acrossPlatforms, all);
    addRandomDifferences(result.random, all);
    addTensorDifferences(Check::Dataset, result.dataset, all);
    addTensorDifferences(Check::Weights, result.weights, all);
    const std::size_t before = all.size();
    addCoverageDifference(Check::Weights, result.weights, all);
    if (all.size() == before) // both are recorded at the same moments
        addCoverageDifference(Check::Dataset, result.dataset, all);
    for (const model::config::Result::Gap& gap : result.gaps) {
        Difference& found = all.emplace_back(Difference{gap.check, gap.member});
        (gap.inBench ? found.bench : found.cmp).value = Words::tr("recorded");
        found.meaning = {Impact::Possible, Words::tr("Only one pack has it, so it was not compared.")};
    }
    std::ranges::stable_sort(all, {}, [](const Difference& one) { return one.meaning.impact; });
    return all;
}

std::string siteName(const model::config::RandomCall& call) {
    const FrameParts site = call.stack.empty() ? FrameParts() : partsOfFrame(call.stack.back());
    return site.file.empty() ? call.op : call.op + " (" + site.file + ':' + site.line + ')';
}

std::string callsText(const model::config::RandomCall& call) {
    return call.count == 1 ? Words::tr("1 call")
                           : filled(Words::tr("%1 calls"), model::formatCount(call.count));
}

std::string numbersText(const std::vector<int>& numbers) {
    const std::set<int> sorted(numbers.begin(), numbers.end());
    return rankRangesText(std::vector(sorted.begin(), sorted.end()));
}

} // namespace analysis::config
