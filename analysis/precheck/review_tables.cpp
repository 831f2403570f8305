#include "analysis/precheck/review_tables.h"

#include "analysis/precheck/review_words.h"
#include "analysis/words.h"

namespace analysis::precheck {
namespace {

using model::knownText;
using model::Unit;

model::Cell standardCell(Standard standard) {
    constexpr std::string_view ids[] = {"",    "benchmark",  "absolute",     "binary",
                                        "ulp", "thousandth", "accumulative", "acc_check"};
    return knownText(ids[static_cast<std::size_t>(standard)]);
}

model::Cell concernIds(const Call& call) {
    constexpr std::string_view ids[concernCount] = {"hidden_by_last_row",
                                                    "overwritten_error",
                                                    "older_standard",
                                                    "acc_check_error",
                                                    "blank_metrics",
                                                    "bad_row",
                                                    "missing_on_gpu",
                                                    "missing_on_npu",
                                                    "skipped_on_npu",
                                                    "blank_on_gpu",
                                                    "other_dtype_or_shape",
                                                    "non_finite_on_both",
                                                    "repeated"};
    std::string list;
    for (std::size_t concern = 0; concern < concernCount; ++concern) {
        if (call.concerns[concern])
            list.append(list.empty() ? "" : " ").append(ids[concern]);
    }
    return knownText(list);
}

model::Cell dtypeCell(std::string_view dtype) {
    return knownText(dtype.substr(dtype.starts_with("torch.") ? 6 : 0));
}

} // namespace

model::Table failuresTable(const ReviewPtr& review) {
    model::TableOf<Group> groups(
        "failures",
        {review->groups.begin(), std::ranges::find_if(review->groups, &Tally::isClean, &Group::tally)});
    const auto addCount = [&](const char* id, const std::string& title, std::int64_t Tally::*count) {
        groups.add(id, count == &Tally::calls || review->tally.*count > 0 ? title : "", Unit::Count,
                   [count](const Group& group) { return group.tally.*count; });
    };
    groups.add("name", Words::tr("API"), Unit::Text, &Group::api).widest = "Functional.layer_norm";
    groups.add("dtype", review->npu->hasDtypes || review->gpu ? Words::tr("Dtype") : "", Unit::Text,
               [](const Group& group) { return dtypeCell(group.dtype); });
    addCount("calls", Words::tr("Calls"), &Tally::calls);
    addCount("errors", Words::tr("Errors"), &Tally::errors);
    addCount("warnings", Words::tr("Warnings"), &Tally::warnings);
    addCount("concerns", Words::tr("Concerns"), &Tally::concerns);
    groups.add("worst_call", "", Unit::Text,
               [review](const Group& group) { return review->calls[group.worstCall].name; });
    groups
        .add("summary", review->npu->outputs.empty() ? "" : Words::tr("Worst"), Unit::Text,
             [review](const Group& group) {
                 return knownText(gistOf(*review, review->calls[group.worstCall]));
             })
        .wide = true;
    groups.table.look = groups.byRow(
        [review](const Group& group) { return model::RowLook{review->calls[group.worstCall].tone()}; });
    return groups.table;
}

model::Table callsTable(const ReviewPtr& review, std::vector<std::uint32_t> calls) {
    model::TableOf<std::uint32_t> rows("apis", std::move(calls));
    const auto add = [&](const char* id, const std::string& title, auto get) -> model::Column& {
        return rows.add(id, title, Unit::Text,
                        [review, get](std::uint32_t call) { return get(*review, review->calls[call]); });
    };
    const auto addVerdict = [&](const char* id, const std::string& title, auto get) {
        add(id, title, [get](const Review&, const Call& call) {
            return knownText(verdictId(std::invoke(get, call)));
        }).widest = "warning";
    };
    add("api", Words::tr("Call"), [](const Review&, const Call& call) { return call.name; }).widest =
        "Functional.layer_norm.1000";
    add("dtype", review->npu->hasDtypes || review->gpu ? Words::tr("Dtype") : "",
        [](const Review& all, const Call& call) { return dtypeCell(all.groups[call.group].dtype); });
    addVerdict("verdict", Words::tr("Verdict"), &Call::verdict);
    addVerdict("forward", Words::tr("Forward"), &Call::forward);
    addVerdict("backward", Words::tr("Backward"), &Call::backward);
    addVerdict("acc_check_verdict", review->gpu ? "acc_check" : "", &Call::own);
    addVerdict("older_verdict", review->writtenForLists ? Words::tr("Older") : "", &Call::older);
    add("standard", "", [](const Review& all, const Call& call) {
        return standardCell(call.tellingOutput != none ? all.judgementOf(call.tellingOutput).standard
                                                       : Standard::None);
    });
    add("summary", Words::tr("Reason and concern"), [](const Review& all, const Call& call) {
        return knownText(gistOf(all, call));
    }).wide = true;
    add("reason", "", [](const Review& all, const Call& call) { return knownText(reasonOf(all, call)); });
    add("concern", "", [](const Review&, const Call& call) { return knownText(concernText(call)); });
    add("concern_ids", "", [](const Review&, const Call& call) { return concernIds(call); });
    rows.table.look =
        rows.byRow([review](std::uint32_t call) { return model::RowLook{review->calls[call].tone()}; });
    return rows.table;
}

model::Table metricsTable(const ReviewPtr& review, std::uint32_t call) {
    struct Line {
        std::uint32_t output = 0;
        Standard standard = Standard::None;
        Check check;
    };
    std::vector<Line> lines;
    for (const std::uint32_t output : review->outputsOf(call)) {
        for (const Judgement& judgement : review->judgementsOf(output)) {
            for (const Check& check : judgement.checks())
                lines.push_back({output, judgement.standard, check});
        }
    }
    model::TableOf<Line> rows("metrics", std::move(lines));
    const auto addSide = [&](const char* id, const char* title,
                             Measured (Review::*side)(std::uint32_t) const) {
        rows.add(id, review->gpu ? title : "", Unit::Number, [review, side](const Line& line) {
            const Measured measured = std::invoke(side, *review, line.output);
            return measured.output && review->gpu ? measured[line.check.metric] : std::nullopt;
        });
    };
    rows.add("output", Words::tr("Output"), Unit::Text,
             [review](const Line& line) { return review->nameOf(line.output); });
    rows.add("standard", Words::tr("Standard"), Unit::Text,
             [](const Line& line) { return standardCell(line.standard); });
    rows.add("metric", Words::tr("Metric"), Unit::Text,
             [](const Line& line) { return metricTitle(line.check.metric); });
    addSide("npu", "NPU", &Review::onNpu);
    addSide("gpu", "GPU", &Review::onGpu);
    rows.add("value", Words::tr("Value"), Unit::Number, [](const Line& line) {
        return line.check.blank ? std::nullopt : std::optional(line.check.value);
    });
    rows.add("limit", "", Unit::Number, [](const Line& line) { return line.check.limit; });
    rows.add("rule", Words::tr("Must be"), Unit::Text,
             [](const Line& line) { return limitText(line.check); });
    rows.add("verdict", Words::tr("Verdict"), Unit::Text, [](const Line& line) {
        return line.check.counts ? knownText(verdictId(line.check.verdict)) : model::Cell();
    });
    return rows.table;
}

} // namespace analysis::precheck
