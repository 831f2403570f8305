#include "importers/msprobe/result_values.h"

#include "importers/messages.h"
#include "importers/msprobe/call_names.h"
#include "importers/tables/csv_numbers.h"
#include "importers/text_tests.h"

#include <charconv>
#include <cmath>

namespace importers::msprobe {
namespace {

model::ValueKind kindOfDtypeCell(std::string_view dtype) {
    using enum model::ValueKind;
    if (dtype == "None")
        return Null;
    if (dtype.starts_with("<class"))
        return Scalar;
    return isAnyOf(dtype, {"torch.Size", "torch.ProcessGroup", "slice", "ellipsis", "int"}) ? Other : Tensor;
}

// Where the norm is missing or has overflowed, the largest element is the best that the row has.
double estimatedNorm(const model::DumpValue& value) {
    double norm = 0;
    for (const model::Stat stat : {model::Stat::Max, model::Stat::Min, model::Stat::Norm}) {
        if (const double size = std::abs(value[stat].number().value_or(0)); std::isfinite(size))
            norm = std::max(norm, size);
    }
    return norm;
}

bool hasNonFiniteExtreme(const model::DumpValue& value) {
    return !std::isfinite(value[model::Stat::Max].number().value_or(0)) ||
           !std::isfinite(value[model::Stat::Min].number().value_or(0));
}

} // namespace

std::optional<model::Statistic> ResultValues::numberIn(ResultField field, bool integer) {
    const std::string_view plain = m_rows.numberText(field);
    if (plain.empty())
        return statisticWord(m_rows.text(field));
    const char* end = plain.data() + plain.size();
    std::int64_t whole = 0;
    if (const auto read = std::from_chars(plain.data(), end, whole);
        integer && read.ptr == end && read.ec == std::errc())
        return model::Statistic{model::Statistic::Kind::Integer, whole};
    double number = 0;
    const bool valid = std::from_chars(plain.data(), end, number).ec == std::errc();
    return valid ? std::optional(model::Statistic::of(number)) : std::nullopt;
}

// A spreadsheet writes 1.0 as 1, so the dtype tells integers from floats.
model::Statistic ResultValues::statistic(ResultField field, const model::DumpValue& value,
                                         model::StringPool& strings) {
    const std::string_view dtype = strings[value.dtype];
    const bool isText = dtype == "<class 'str'>" || value.kind == model::ValueKind::Other;
    if (const auto number =
            isText ? std::nullopt : numberIn(field, !containsAnyOf(dtype, {"loat", "omplex"})))
        return *number;
    const std::string_view cell = m_rows.text(field);
    if (!m_rows.has(field) || (dtype != "<class 'str'>" && isAbsentCell(cell)))
        return {};
    if (!value.isTensor())
        return {model::Statistic::Kind::Text, strings.intern(cell)};
    complain(field);
    return {};
}

model::DumpValue ResultValues::value(ResultField side, const ResultRowName& name,
                                     model::StringPool& strings) {
    using enum ResultField;
    const std::string dtype(isAbsentCell(m_rows.text(side + Dtype)) ? "None" : m_rows.text(side + Dtype));
    model::DumpValue value{.dtype = strings.intern(dtype)};
    const bool dtypeLost =
        dtype == "None" && (!m_rows.has(side + Dtype) || !isAbsentCell(m_rows.text(side + Shape)));
    value.kind = dtypeLost ? model::ValueKind::Tensor : kindOfDtypeCell(dtype);
    const std::string_view shape = m_rows.text(side + Shape);
    value.shape = strings.intern(isAbsentCell(shape) ? "None"
                                 : dtype == "slice"  ? std::string(shape)
                                                     : shapeAsList(shape));
    if (value.kind == model::ValueKind::Null)
        return value;
    if (const auto flag = statisticWord(m_rows.text(side + RequiresGrad));
        flag && flag->kind == model::Statistic::Kind::Bool)
        value.gradient = flag->bits != 0 ? model::Gradient::Required : model::Gradient::NotRequired;
    if (std::string checksum(m_rows.text(side + Checksum)); !isAbsentCell(checksum)) {
        // A spreadsheet drops the leading zeros of a checksum that is all digits. A peer's is its rank.
        const bool isPeer = name.path.ends_with("src") || name.path.ends_with("dst");
        if (!isPeer && checksum.size() < 8 && checksum.find_first_not_of("0123456789") == std::string::npos)
            checksum.insert(0, 8 - checksum.size(), '0');
        value.checksum = strings.intern(checksum);
    }
    for (const model::Stat stat : model::allStats)
        value.set(stat, statistic(side + Max + static_cast<ResultField>(stat), value, strings));
    return value;
}

// NaN if there is none.
double ResultValues::metric(ResultField field) {
    if (const std::optional<model::Statistic> number = numberIn(field, false))
        return number->number().value_or(NAN);
    const std::string_view cell = m_rows.text(field);
    if (cell.ends_with('%')) {
        std::string scratch;
        const std::string_view plain = plainNumber(cell.substr(0, cell.size() - 1), {}, scratch);
        if (double share = 0;
            std::from_chars(plain.data(), plain.data() + plain.size(), share).ec == std::errc())
            return share / 100;
    }
    if (!isAbsentCell(cell) &&
        !containsAnyOf(lowerAscii(cell), {"unsupported", "unmatched", "data", "unreadable"}))
        complain(field);
    return NAN;
}

model::TensorMetrics ResultValues::metrics(const model::DumpValue& target, const model::DumpValue& golden) {
    using enum model::TensorMetrics::State;
    model::TensorMetrics found{.targetNorm = estimatedNorm(target), .goldenNorm = estimatedNorm(golden)};
    const std::string cosine = lowerAscii(m_rows.text(ResultField::Cosine));
    const double maxAbsError = metric(ResultField::MaxAbsError);
    if (std::isnan(maxAbsError) && std::isnan(metric(ResultField::Cosine))) {
        const std::vector<std::string> files = pythonTextsIn(m_rows.text(ResultField::Files));
        const auto isSaved = [](const std::string& file) { return file != "-1" && !isAbsentCell(file); };
        if (cosine == "shape unmatched")
            found.state = ShapesDiffer;
        else if (isAbsentCell(cosine) && target.isTensor() &&
                 (hasNonFiniteExtreme(target) || hasNonFiniteExtreme(golden)))
            found.state = NonFiniteDiffer;
        else if (cosine == "unreadable" || (files.size() == 2 && std::ranges::all_of(files, isSaved)))
            found.state = Unreadable;
        if (found.state == Unreadable)
            found.problem =
                Messages::tr("msprobe could not compare the tensor files of this row.").toStdString();
        return found;
    }
    found.maxAbsError = found.distance = maxAbsError;
    found.maxRelativeError = metric(ResultField::MaxRelativeError);
    found.state = cosine == "unsupported" ? OneElement : Compared;
    if (found.state == OneElement)
        return found;
    found.cosine = metric(ResultField::Cosine);
    found.withinThousandth = metric(ResultField::WithinThousandth);
    found.withinFiveThousandths = metric(ResultField::WithinFiveThousandths);
    // Older results have no distance, which follows from the norms and the angle.
    const double squared = std::pow(found.targetNorm - found.goldenNorm, 2) +
                           2 * found.targetNorm * found.goldenNorm * (1 - found.cosine);
    if (m_rows.has(ResultField::Distance))
        found.distance = metric(ResultField::Distance);
    else if (maxAbsError > 0)
        found.distance = std::fmax(maxAbsError, std::sqrt(squared));
    return found;
}

model::RecordedComparison::Judgement ResultValues::judgement(bool matched, model::StringPool& strings) {
    using Verdict = model::RecordedComparison::Verdict;
    const std::string_view word = m_rows.text(ResultField::Verdict);
    // Older results of statistics leave the cell empty unless they warn.
    const bool silent = word.empty() && matched && m_rows.has(ResultField::Verdict);
    const std::optional<Verdict> verdict = silent ? Verdict::Pass : verdictWord(word);
    if (!verdict)
        complain(ResultField::Verdict);
    std::string message(m_rows.text(ResultField::Message));
    if (message.starts_with('[')) {
        for (const std::string& part : pythonTextsIn(std::exchange(message, {})))
            message.append(message.empty() ? "" : "\n").append(part);
    }
    return {verdict.value_or(Verdict::None), isAbsentCell(message) ? 0 : strings.intern(message)};
}

void ResultValues::complain(ResultField field) {
    const auto shown = [this](ResultField own) {
        return QString::fromStdString(std::string(m_rows.text(own))).left(120);
    };
    if (Complaint& complaint = m_complaints[field]; complaint.count++ == 0)
        complaint = {1, shown(ResultField::Name), shown(field)};
}

void ResultValues::report(const QString& path, model::Diagnostics& diagnostics) const {
    for (const auto& [field, complaint] : m_complaints) {
        const QString title = QString::fromStdString(std::string(m_rows.title(field)));
        const QString message =
            field == ResultField::Name
                ? Messages::tr(R"(A row was left out because "%1" in column "%2" names no value of a call.)")
                      .arg(complaint.cell, title)
                : Messages::tr(R"(Row %1: "%2" in column "%3" is not understood, and counts as unknown.)")
                      .arg(complaint.row, complaint.cell, title);
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, message, {}, complaint.count));
    }
}

void settleRebuiltDump(model::Dump& dump) {
    linkPasses(dump);
    const auto modules = std::ranges::count(dump.calls, model::CallKind::Module, &model::DumpCall::kind);
    dump.level = modules == 0 ? "L1" : modules == std::ssize(dump.calls) ? "L0" : "mix";
    const auto tensor = std::ranges::find_if(dump.values, &model::DumpValue::isTensor);
    const std::string_view dtype = tensor != dump.values.end() ? dump.strings[tensor->dtype] : "";
    if (!dtype.empty() && dtype.front() >= 'A' && dtype.front() <= 'Z')
        dump.framework = model::Framework::MindSpore;
}

} // namespace importers::msprobe
