// The cells of api_precision_compare's two files. Blank is one space, and a number has 14 decimals.
#include "analysis/precheck/review_tables.h"
#include "analysis/precheck/review_words.h"

#include <charconv>
#include <cmath>
#include <mutex>

namespace analysis::precheck {
namespace {

using Cells = std::vector<std::string>;

// A row is worked out once for all its cells.
model::Table tableOfRows(std::string name, const Cells& titles, std::size_t rows,
                         std::function<Cells(std::size_t)> cellsOf) {
    struct Latest {
        std::function<Cells(std::size_t)> cellsOf;
        std::optional<std::size_t> row;
        Cells cells;
        std::mutex mutex;
    };
    const auto latest = std::make_shared<Latest>();
    latest->cellsOf = std::move(cellsOf);
    model::Table table{std::move(name), rows};
    for (std::size_t column = 0; column < titles.size(); ++column)
        table.columns.push_back(
            {titles[column], titles[column], model::Unit::Text, [latest, column](std::size_t row) {
                 const std::lock_guard lock(latest->mutex);
                 if (std::exchange(latest->row, row) != row)
                     latest->cells = latest->cellsOf(row);
                 return model::Cell(latest->cells[column]);
             }});
    return table;
}

std::string verdictCell(Verdict verdict) {
    return std::string(model::precheck::verdictCells[static_cast<std::size_t>(verdict)]);
}

std::string numberCell(double value) {
    std::array<char, 400> text{};
    char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed, 14).ptr;
    return std::isnan(value) ? "nan" : std::string(text.data(), end);
}

Cells resultCells(const Review& review, const Call& call) {
    const bool explained =
        call.forward == Verdict::Skip ||
        (call.forward == Verdict::Error && call.name.find(".topk.") != std::string_view::npos);
    return {std::string(call.name), verdictCell(call.forward), verdictCell(call.backward),
            explained ? reasonOf(review, call) : ""};
}

Cells detailCells(const Review& review, std::uint32_t output) {
    const Judgement judgement = review.judgementOf(output);
    Cells cells{std::string(review.nameOf(output))};
    cells.reserve(28);
    std::string message = judgement.verdict == Verdict::Skip ? reasonOf(review, output) : "";
    for (const model::precheck::ComparedColumn& column : model::precheck::comparedColumns) {
        const auto check = std::ranges::find(judgement.checks(), column.metric, &Check::metric);
        const bool has = check != judgement.checks().end();
        const std::string_view digits = column.metric == Metric::Unequal
                                            ? review.npu->strings[review.npu->outputs[output].unequalText]
                                            : "";
        cells.push_back(!has ? " " : digits.empty() ? numberCell(check->value) : std::string(digits));
        const bool ofUlp = judgement.standard == Standard::Ulp && column.metric == Metric::UlpShareRatio;
        if (!column.verdict.empty())
            cells.push_back(verdictCell(has ? check->verdict : ofUlp ? judgement.verdict : Verdict::None));
        if (has && check->counts && check->verdict == Verdict::Error)
            message.append(message.empty() ? "" : " ").append(checkText(*check));
    }
    cells.push_back(verdictCell(judgement.verdict));
    cells.emplace_back(model::precheck::standardCells.at(static_cast<std::size_t>(judgement.standard)));
    cells.push_back(std::move(message));
    return cells;
}

} // namespace

std::vector<model::Table> msprobeTables(const ReviewPtr& review) {
    Cells titles{"API Name"};
    for (const model::precheck::ComparedColumn& column : model::precheck::comparedColumns) {
        titles.emplace_back(column.value);
        if (!column.verdict.empty())
            titles.emplace_back(column.verdict);
    }
    titles.insert(titles.end(), {"比对结果", "比对算法", "Message"});
    std::vector<std::uint32_t> outputs;
    for (std::uint32_t output = 0; output < review->links.size(); ++output) {
        if (review->links[output].gpu != none || OutputName::of(review->nameOf(output)).call.empty())
            outputs.push_back(output);
    }
    return {tableOfRows("api_precision_compare_result",
                        {"API Name", "Forward Test Success", "Backward Test Success", "Message"},
                        review->written.size(),
                        [review](std::size_t row) {
                            return resultCells(*review, review->calls[review->written[row]]);
                        }),
            tableOfRows("api_precision_compare_details", titles, outputs.size(),
                        [review, outputs](std::size_t row) { return detailCells(*review, outputs[row]); })};
}

} // namespace analysis::precheck
