#include "analysis/accuracy/call_tree.h"

#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "analysis/words.h"

#include <QStringList>

namespace analysis {
namespace {

using model::Cell;
using model::noIndex;
using model::RowLook;
using model::Unit;

bool passesFilter(const ComparedCall& call, CallFilter filter) {
    return filter == CallFilter::All ||
           (filter == CallFilter::Problems && (call.verdict != Verdict::Pass || call.blame != Blame::None)) ||
           (filter == CallFilter::Errors && call.verdict == Verdict::Error) ||
           (filter == CallFilter::Unmatched && call.verdict == Verdict::Unmatched);
}

bool matchesWords(const Comparison& comparison, const ComparedCall& call,
                  const std::vector<std::string>& words) {
    const model::Dump& dump = comparison.dumpOf(call);
    const model::Dump* golden = call.golden != noIndex ? comparison.pair->golden.get() : nullptr;
    return std::ranges::all_of(words, [&](const std::string& word) {
        const auto holds = [&](std::string_view text) {
            return std::search(text.begin(), text.end(), word.begin(), word.end(), [](char c, char wanted) {
                       return (c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c) == wanted;
                   }) != text.end();
        };
        return holds(comparison.nameOf(call)) || holds(dump.strings[comparison.sourceOf(call).parent]) ||
               (golden && holds(golden->strings[golden->calls[call.golden].name]));
    });
}

bool isPlainArgument(const Comparison& comparison, const ComparedRow& row) {
    const model::DumpValue& value = comparison.sourceOf(row);
    return row.verdict == Verdict::Pass && !value.isTensor() && value.role != model::ValueRole::Output;
}

std::int64_t plainArguments(const Comparison& comparison, const ComparedCall& call) {
    return std::ranges::count_if(comparison.rowsOf(call),
                                 [&](const ComparedRow& row) { return isPlainArgument(comparison, row); });
}

// Strides and flags would push the output out of sight, so several of them fold into a last line.
void addValueLines(const Comparison& comparison, std::uint32_t index, bool withArguments,
                   std::vector<CallLine>& lines) {
    const ComparedCall& call = comparison.calls[index];
    const bool folds = plainArguments(comparison, call) > 1;
    const auto add = [&](bool folded) {
        for (std::uint32_t row = call.firstRow; row < call.endRow; ++row) {
            if ((folds && isPlainArgument(comparison, comparison.rows[row])) == folded)
                lines.push_back({index, row});
        }
    };
    add(false);
    if (folds)
        lines.push_back({index, CallLine::arguments});
    if (withArguments)
        add(true);
}

// A search or a narrow filter asks for those very calls, so nothing is folded then.
std::vector<CallLine> linesOf(const Comparison& comparison, const CallTreeQuery& query,
                              std::int64_t& folded) {
    std::vector<std::string> words;
    for (const QString& word : QString::fromStdString(query.search).toLower().split(' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    const bool folds = words.empty() && query.filter <= CallFilter::Problems;
    std::vector<CallLine> lines;
    for (std::uint32_t index = 0; index < comparison.calls.size(); ++index) {
        const ComparedCall& call = comparison.calls[index];
        if (!passesFilter(call, query.filter) || !matchesWords(comparison, call, words))
            continue;
        if (folds && call.blame == Blame::Consequence) {
            if (folded++ == 0)
                lines.emplace_back();
            if (!query.showConsequences)
                continue;
        }
        lines.push_back({index});
        if (query.open.contains(index))
            addValueLines(comparison, index, query.withArguments.contains(index), lines);
    }
    return lines;
}

class TreeColumns {
public:
    TreeColumns(ComparisonPtr comparison, CallTree& tree)
        : m_comparison(std::move(comparison)), m_tree(tree) {}

    // `get` has the line's value, or its call's most telling one.
    template <typename Get>
    model::Column& add(std::string id, std::string title, Unit unit, Get get) {
        return m_tree.table.columns.emplace_back(model::Column{
            std::move(id), std::move(title), unit,
            [of = m_comparison, lines = m_tree.lines, get](std::size_t index) {
                const CallLine line = (*lines)[index];
                if (line.call == noIndex || line.row == CallLine::arguments)
                    return Cell{std::string()};
                const ComparedCall& call = of->calls[line.call];
                return model::toCell(get(*of, line.row == noIndex ? &call : nullptr,
                                         of->rows[line.row != noIndex ? line.row : tellingRow(*of, call)]));
            }});
    }

private:
    ComparisonPtr m_comparison;
    CallTree& m_tree;
};

// One text where the sides agree.
std::string bothSides(const Comparison& of, const ComparedRow& row,
                      model::StringId model::DumpValue::*field) {
    const auto textOf = [&](const model::Dump& dump, std::uint32_t index) {
        const model::DumpValue& value = dump.values[index];
        if (field == &model::DumpValue::shape)
            return std::string(value.isTensor() ? dump.strings[value.shape] : "");
        const std::string_view dtype = dump.strings[value.dtype];
        return dtype.starts_with("<class '") ? std::string(dtype.substr(8, dtype.size() - 10))
                                             : model::plainDtype(dtype);
    };
    const std::string ours = row.target != noIndex ? textOf(*of.pair->target, row.target) : "";
    const std::string theirs = row.golden != noIndex ? textOf(*of.pair->golden, row.golden) : "";
    return ours.empty() || theirs.empty() || ours == theirs ? std::max(ours, theirs) : ours + " ≠ " + theirs;
}

std::string noteOn(const Comparison& of, const ComparedCall* call, const ComparedRow& row) {
    if (!call && row.verdict == Verdict::Pass && of.sourceOf(row).kind == model::ValueKind::Scalar)
        return "= " + model::pythonText(of.sourceOf(row)[model::Stat::Max], of.dumpOf(row).strings);
    if (!call || call->verdict != Verdict::Pass || call->golden == noIndex)
        return reasonFor(of, call ? *std::ranges::max_element(of.rowsOf(*call), {},
                                                              [](const ComparedRow& own) {
                                                                  return std::pair(own.blame == Blame::Cause,
                                                                                   own.verdict);
                                                              })
                                  : row);
    const std::string_view theirs = of.pair->golden->strings[of.pair->golden->calls[call->golden].name];
    return theirs != of.nameOf(*call) ? filled(Words::tr("The golden's %1"), theirs) : std::string();
}

void addTreeColumns(TreeColumns& columns, const PairedDumps& pair) {
    using Of = const Comparison&;
    using Call = const ComparedCall*;
    using Row = const ComparedRow&;
    const auto shown = [](bool wanted, const std::string& title) { return wanted ? title : std::string(); };
    const auto errorOf = [](float error) {
        return error == noError ? Cell{std::string()} : Cell{double{error}};
    };
    const bool compared = pair.golden != nullptr;
    columns.add("name", Words::tr("Call or value"), Unit::Text,
                [](Of of, Call call, Row row) { return call ? of.nameOf(*call) : of.pathOf(row); });
    columns
        .add("verdict", Words::tr("Verdict"), Unit::Text,
             [compared](Of, Call call, Row row) {
                 const Verdict verdict = call ? call->verdict : row.verdict;
                 const Blame blame = call ? call->blame : row.blame;
                 // Without a golden there is nothing to pass.
                 return compared || verdict != Verdict::Pass || blame != Blame::None
                            ? verdictTitle(verdict, blame)
                            : std::string();
             })
        .widest = verdictTitle(Verdict::Unmatched, Blame::None) + " ";
    for (const bool output : {false, true}) {
        columns.add(output ? "output_error" : "input_error",
                    shown(compared, output ? Words::tr("Error out") : Words::tr("Error in")), Unit::Error,
                    [errorOf, output](Of of, Call call, Row row) {
                        return errorOf(call ? (output ? call->outputError : call->inputError)
                                       : (of.sourceOf(row).role == model::ValueRole::Output) == output
                                           ? row.error
                                           : noError);
                    });
    }
    columns.add(
        "cosine", shown(!pair.metrics.empty(), Words::tr("Cosine")), Unit::Number, [](Of of, Call, Row row) {
            const bool known = row.target < of.pair->metrics.size() &&
                               of.pair->metrics[row.target].state == model::TensorMetrics::State::Compared;
            return known ? Cell{of.pair->metrics[row.target].cosine} : Cell{std::string()};
        });
    columns
        .add("dtype", Words::tr("Dtype"), Unit::Text,
             [](Of of, Call, Row row) { return bothSides(of, row, &model::DumpValue::dtype); })
        .widest = "bfloat16";
    columns
        .add("shape", Words::tr("Shape"), Unit::Text,
             [](Of of, Call, Row row) { return bothSides(of, row, &model::DumpValue::shape); })
        .widest = "[00, 00, 0000]";
    const std::array<std::pair<const char*, std::string>, 4> statistics{{{"max", Words::tr("Max")},
                                                                         {"min", Words::tr("Min")},
                                                                         {"mean", Words::tr("Mean")},
                                                                         {"norm", Words::tr("Norm")}}};
    for (const model::Stat stat : model::allStats) {
        const auto& named = statistics[static_cast<std::size_t>(stat)];
        columns
            .add(named.first, shown(!compared, named.second), Unit::Number,
                 [stat](Of of, Call, Row row) {
                     return of.sourceOf(row).isTensor() || stat == model::Stat::Max
                                ? statisticCell(of.dumpOf(row), of.sourceOf(row), stat)
                                : Cell{std::string()};
                 })
            .widest = "-0.0001234";
    }
    columns.add("note", shown(compared, Words::tr("Note")), Unit::Text, noteOn).wide = true;
}

} // namespace

CallTree callTree(const ComparisonPtr& comparison, const CallTreeQuery& query) {
    std::int64_t folded = 0;
    CallTree tree{std::make_shared<const std::vector<CallLine>>(linesOf(*comparison, query, folded))};
    tree.table = {"calls", tree.lines->size()};
    TreeColumns columns(comparison, tree);
    addTreeColumns(columns, *comparison->pair);
    const std::string title =
        filled(folded == 1                ? Words::tr("%1 call that differs as a consequence")
               : comparison->pair->golden ? Words::tr("%1 calls that differ as a consequence")
                                          : Words::tr("%1 calls that it spreads to"),
               model::formatCount(folded));
    model::Column& names = tree.table.columns.front();
    names.value = [comparison, title, lines = tree.lines, own = names.value](std::size_t index) {
        const CallLine line = (*lines)[index];
        if (line.row == CallLine::arguments)
            return Cell{
                filled(Words::tr("%1 other arguments"),
                       model::formatCount(plainArguments(*comparison, comparison->calls[line.call])))};
        return line.call == noIndex ? Cell{title} : own(index);
    };
    tree.table.look = [comparison, lines = tree.lines, query](std::size_t index) {
        const CallLine line = (*lines)[index];
        const auto fold = [](bool open) { return open ? RowLook::Fold::Open : RowLook::Fold::Closed; };
        if (line.call == noIndex)
            return RowLook{RowLook::Tone::Warning, fold(query.showConsequences)};
        if (line.row == noIndex)
            return RowLook{toneOf(comparison->calls[line.call].verdict, comparison->calls[line.call].blame),
                           fold(query.open.contains(line.call))};
        if (line.row == CallLine::arguments)
            return RowLook{RowLook::Tone::Good, fold(query.withArguments.contains(line.call)), 1};
        const ComparedRow& row = comparison->rows[line.row];
        const bool nested = isPlainArgument(*comparison, row) &&
                            plainArguments(*comparison, comparison->calls[line.call]) > 1;
        return RowLook{toneOf(row.verdict, row.blame), RowLook::Fold::None, nested ? 2 : 1};
    };
    return tree;
}

std::uint32_t nextProblem(const Comparison& comparison, std::uint32_t from, bool backwards,
                          bool withConsequences) {
    const std::size_t count = comparison.calls.size();
    const std::size_t start = from < count ? from : backwards ? 0 : count - 1;
    for (std::size_t step = 1; step <= count; ++step) {
        const std::size_t index = (backwards ? start + count - step : start + step) % count;
        const ComparedCall& call = comparison.calls[index];
        if (call.blame >= Blame::Received ||
            (call.verdict != Verdict::Pass && (withConsequences || call.blame != Blame::Consequence)))
            return static_cast<std::uint32_t>(index);
    }
    return noIndex;
}

std::uint32_t tellingRow(const Comparison& comparison, const ComparedCall& call) {
    const std::span<const ComparedRow> rows = comparison.rowsOf(call);
    const auto telling = std::ranges::max_element(rows, {}, [&](const ComparedRow& row) {
        const model::DumpValue& value = comparison.sourceOf(row);
        return std::tuple(row.blame >= Blame::Received && row.verdict != Verdict::Pass,
                          call.blame == Blame::None && row.verdict >= Verdict::Warning, value.isTensor(),
                          value.role == model::ValueRole::Output, row.error, row.verdict);
    });
    return call.firstRow + static_cast<std::uint32_t>(telling - rows.begin());
}

RowLook::Tone toneOf(Verdict verdict, Blame blame) {
    using enum RowLook::Tone;
    constexpr std::array<RowLook::Tone, 4> tones{Good, Quiet, Warning, Error};
    return blame == Blame::Cause                              ? Culprit
           : verdict != Verdict::Pass || blame == Blame::None ? tones[static_cast<std::size_t>(verdict)]
           : blame == Blame::Received                         ? Warning
                                                              : Plain;
}

std::string verdictTitle(Verdict verdict, Blame blame) {
    if (blame >= Blame::Received)
        return blame == Blame::Cause ? Words::tr("Root cause") : Words::tr("Received");
    return std::array{blame == Blame::None ? Words::tr("Pass", "a verdict") : Words::tr("Inherited"),
                      Words::tr("Unmatched"), Words::tr("Warning"),
                      Words::tr("Error", "a verdict")}[static_cast<std::size_t>(verdict)];
}

} // namespace analysis
