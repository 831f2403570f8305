#include "importers/precheck/precheck_reader.h"

#include "importers/messages.h"
#include "importers/precheck/precheck_files.h"
#include "importers/side_names.h"
#include "importers/tables/csv_reader.h"
#include "model/parallel.h"

namespace importers::precheck {
namespace {

using model::Severity;
using model::precheck::Metric;
using model::precheck::Output;
using model::precheck::Results;
using model::precheck::setOf;
using model::precheck::Verdict;

class FileReader {
public:
    FileReader(const QString& path, Results& results, const std::stop_token& stop)
        : m_path(path), m_results(results), m_csv(path, knownTitles, stop),
          m_name(m_csv.column({"API Name"})), m_message(m_csv.column({"Message"})) {
        m_csv.require(m_name, "API Name");
    }

    void readResult() {
        const CsvColumn forward = wanted("Forward Test Success");
        const CsvColumn backward = wanted("Backward Test Success");
        m_csv.allowShortRows(3); // acc_check leaves out an empty message
        while (nextRow())
            m_results.calls.push_back(
                {text(m_name), text(m_message), verdict(forward, true), verdict(backward, false)});
    }

    void readDetails() {
        const CsvColumn dtype = wanted("DEVICE Dtype");
        const CsvColumn shape = wanted("Shape");
        const CsvColumn status = wanted("Status");
        std::vector<CsvColumn> metrics;
        metrics.reserve(model::precheck::metricTitles.size());
        for (const std::string_view title : model::precheck::metricTitles)
            metrics.push_back(wanted(title));
        m_results.hasDtypes = static_cast<bool>(dtype);
        while (nextRow()) {
            Output& output = addOutput(status);
            output.dtype = text(dtype);
            output.shape = text(shape);
            for (std::size_t metric = 0; metric < metrics.size(); ++metric)
                addNumber(output, static_cast<Metric>(metric), metrics[metric]);
            if ((output.filled & setOf(Metric::Unequal)) != 0)
                output.unequalText = m_results.strings.intern(
                    m_csv.numberText(metrics[static_cast<std::size_t>(Metric::Unequal)], false));
        }
    }

    void readComparedDetails() {
        const CsvColumn result = wanted("比对结果");
        const CsvColumn standard = wanted("比对算法");
        std::map<Metric, std::pair<CsvColumn, CsvColumn>> metrics;
        for (const model::precheck::ComparedColumn& own : model::precheck::comparedColumns)
            metrics[own.metric] = {wanted(own.value),
                                   own.verdict.empty() ? CsvColumn() : wanted(own.verdict)};
        while (nextRow()) {
            Output& output = addOutput(result);
            const auto& names = model::precheck::standardCells;
            if (const auto* name = std::ranges::find(names, m_csv.written(standard)); name != names.end())
                output.standard = static_cast<model::precheck::Standard>(name - names.begin());
            for (const auto& [metric, columns] : metrics) {
                addNumber(output, metric, columns.first);
                const Verdict own = verdict(columns.second, false);
                output.failed |= own == Verdict::Error ? setOf(metric) : 0;
                output.warned |= own == Verdict::Warning ? setOf(metric) : 0;
            }
        }
    }

    model::Diagnostics diagnostics() const {
        model::Diagnostics all = m_csv.diagnostics();
        const auto warn = [&](const QString& message, std::int64_t count = 1) {
            all.push_back(diagnostic(Severity::Warning, m_path, message, {}, count));
        };
        if (m_csv.usable() && !m_missing.isEmpty())
            warn(Messages::tr("The file lacks these columns, whose cells count as blank: %1.")
                     .arg(m_missing.join(", ")));
        if (m_oddVerdicts > 0)
            warn(m_firstOddVerdict, m_oddVerdicts);
        if (m_csv.usable() && m_rows == 0)
            warn(Messages::tr("The file has a header but no rows."));
        return all;
    }

private:
    static constexpr std::string_view knownTitles[] = {
        "API Name", "Message", "DEVICE Dtype", "Status", "Forward Test Success", "Backward Test Success",
        "比对结果"};

    CsvColumn wanted(std::string_view title) {
        const CsvColumn column = m_csv.column({title});
        if (!column)
            m_missing.append(QString::fromStdString(std::string(title)));
        return column;
    }

    bool nextRow() {
        while (m_csv.next()) {
            if (!m_csv.written(m_name).empty())
                return ++m_rows > 0;
            m_csv.drop(m_name);
        }
        return false;
    }

    model::StringId text(const CsvColumn& column) { return m_results.strings.intern(m_csv.written(column)); }

    Verdict verdict(const CsvColumn& column, bool required) {
        const std::string word = lowerAscii(m_csv.written(column));
        if (isAnyOf(word, {"pass", "skip", "warning", "error"}))
            return word == "pass"    ? Verdict::Pass
                   : word == "skip"  ? Verdict::Skip
                   : word == "error" ? Verdict::Error
                                     : Verdict::Warning;
        if (column && (required || !word.empty()) && m_oddVerdicts++ == 0)
            m_firstOddVerdict =
                Messages::tr(R"(%1: "%2" in column "%3" is no verdict, and counts as unknown.)")
                    .arg(QString::fromStdString(std::string(m_csv.written(m_name))),
                         QString::fromStdString(word).left(40),
                         QString::fromStdString(m_csv.header()[column.index]));
        return Verdict::None;
    }

    Output& addOutput(const CsvColumn& status) {
        return m_results.outputs.emplace_back(Output{.name = text(m_name),
                                                     .message = text(m_message),
                                                     .verdict = verdict(status, true),
                                                     .firstNumber = m_results.numbers.size()});
    }

    // In the order of the metrics.
    void addNumber(Output& output, Metric metric, const CsvColumn& column) {
        if (m_csv.written(column).empty())
            return;
        const std::optional<double> value = m_csv.measurement(column);
        if (value)
            m_results.numbers.push_back(*value);
        (value ? output.filled : output.unreadable) |= setOf(metric);
    }

    QString m_path;
    Results& m_results;
    CsvReader m_csv;
    CsvColumn m_name;
    CsvColumn m_message;
    QStringList m_missing;
    std::int64_t m_rows = 0;
    std::int64_t m_oddVerdicts = 0;
    QString m_firstOddVerdict;
};

model::precheck::ResultsPtr readResults(const StageSource& source, model::Diagnostics& diagnostics,
                                        const std::stop_token& stop) {
    const auto results = std::make_shared<Results>();
    results->path = QDir::toNativeSeparators(source.path).toStdString();
    for (const QString& path : source.files) {
        const FileKind kind = kindOf(path).value_or(FileKind::Details);
        if (path == source.files.front())
            results->isComparison = kind == FileKind::ComparedDetails || kind == FileKind::ComparedResult;
        FileReader reader(path, *results, stop);
        if (kind == FileKind::Details)
            reader.readDetails();
        else if (kind == FileKind::ComparedDetails)
            reader.readComparedDetails();
        else
            reader.readResult();
        std::ranges::copy(reader.diagnostics(), std::back_inserter(diagnostics));
    }
    return results->outputs.empty() && results->calls.empty() ? nullptr : results;
}

// Empty if it can be one side of a comparison.
QString whyNoSide(const model::precheck::ResultsPtr& results) {
    if (!results)
        return Messages::tr("No call could be read from this file.");
    if (results->isComparison)
        return Messages::tr(
            "The sides were not compared, because this is the output of a comparison. It takes "
            "the accuracy_checking_details file of each side.");
    if (results->outputs.empty())
        return Messages::tr(
            "The sides were not compared, because this one has only verdicts. The numbers are "
            "in the accuracy_checking_details file of the same time stamp.");
    return {};
}

} // namespace

Sides readSides(const StageSource& npu, const std::optional<StageSource>& gpu, const LoadContext& context) {
    Sides sides;
    model::Diagnostics ofGpu;
    model::parallelFor(gpu ? 2 : 1, context.threads, [&](std::size_t side) {
        (side == 0 ? sides.npu : sides.gpu) =
            readResults(side == 0 ? npu : *gpu, side == 0 ? sides.diagnostics : ofGpu, context.stop);
    });
    context.report(0.8);
    std::ranges::copy(ofGpu, std::back_inserter(sides.diagnostics));
    const auto say = [&](Severity severity, const StageSource& source, const QString& message) {
        sides.diagnostics.push_back(diagnostic(severity, source.path, message));
    };
    if (!sides.npu || (gpu && !whyNoSide(sides.npu).isEmpty())) {
        say(Severity::Error, npu, whyNoSide(sides.npu));
        sides.gpu = nullptr;
    } else if (gpu && !whyNoSide(sides.gpu).isEmpty()) {
        say(Severity::Error, *gpu, whyNoSide(sides.gpu));
        sides.gpu = nullptr;
    } else if (gpu && QFileInfo(npu.files.front()) == QFileInfo(gpu->files.front())) {
        say(Severity::Warning, npu, Messages::tr("Both sides are this one file, so no ratio can fail."));
    } else if (gpu && looksLikeBaseline(npu.path.toStdString(), gpu->path.toStdString())) {
        say(Severity::Warning, npu,
            Messages::tr(
                "The sides seem to be swapped: this file is judged as the NPU's, but by their names it "
                "is the GPU's and %1 is the NPU's.")
                .arg(QDir::toNativeSeparators(gpu->path)));
    }
    return sides;
}

} // namespace importers::precheck
