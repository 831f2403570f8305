#include "importers/migration/report_reader.h"

#include "importers/migration/report_formats.h"
#include "importers/migration/report_log.h"
#include "importers/name_patterns.h"
#include "importers/natural_order.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"

#include <set>

namespace importers::migration {
namespace {

using model::migration::Item;
using model::migration::Report;
using model::migration::Topic;

// The format's columns in the tool's order, then any that someone has added.
std::vector<CsvColumn> findReportColumns(const CsvReader& csv, const ReportFormat& format,
                                         const QString& path, Report& report,
                                         model::Diagnostics& diagnostics) {
    std::vector<CsvColumn> columns;
    for (const std::string_view title : format.titles) {
        columns.push_back(csv.column({title}));
        report.columns.push_back(
            {std::string(title), snakeCase(title), title.find("Line") != std::string_view::npos});
        if (!columns.back())
            diagnostics.push_back(
                diagnostic(model::Severity::Warning, path,
                           Messages::tr("The report has no column \"%1\", so that is unknown in "
                                        "every row.")
                               .arg(QString::fromStdString(std::string(title)))));
    }
    for (std::size_t index = 0; index < csv.header().size(); ++index) {
        const std::string id = snakeCase(csv.header()[index]);
        if (!id.empty() && std::ranges::count(columns, index, &CsvColumn::index) == 0 &&
            std::ranges::count(report.columns, id, &Report::Column::id) == 0) {
            columns.push_back({index});
            report.columns.push_back({csv.header()[index], id});
        }
    }
    return columns;
}

std::string reportCell(CsvReader& csv, const CsvColumn& column, bool isLine) {
    if (const std::optional<std::int64_t> line = isLine ? csv.integer(column) : std::nullopt)
        return std::to_string(*line);
    const std::string_view text = csv.written(column);
    return QByteArray(text.data(), std::ssize(text)).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::optional<Report> readReportFile(const QString& path, const ReportFormat& format,
                                     model::Diagnostics& diagnostics, const std::stop_token& stop) {
    CsvReader csv(path, format.titles, stop);
    const CsvColumn api = csv.column({format.api});
    Report report{std::string(format.name)};
    if (csv.require(api, format.api)) {
        const std::vector<CsvColumn> columns = findReportColumns(csv, format, path, report, diagnostics);
        if (format.name == "unknown_api") // the tool writes no cell for the last column
            csv.allowShortRows(api.index + 1);
        while (csv.next()) {
            if (csv.written(api).empty()) {
                csv.drop(api);
                continue;
            }
            std::vector<std::string>& cells = report.rows.emplace_back();
            for (std::size_t i = 0; i < columns.size(); ++i)
                cells.push_back(reportCell(csv, columns[i], report.columns[i].isLine));
        }
    }
    std::ranges::copy(csv.diagnostics(), std::back_inserter(diagnostics));
    return csv.usable() ? std::optional(std::move(report)) : std::nullopt;
}

Item itemOfRow(const ReportFormat& format, const std::vector<std::string>& cells) {
    const auto cell = [&](Choices titles) {
        const auto found = std::ranges::find_first_of(format.titles, titles);
        const std::string text =
            found != format.titles.end() ? cells[std::size_t(found - format.titles.begin())] : "";
        return isAnyOf(text, {"NA", "-", "None"}) ? std::string() : text;
    };
    const auto line = [&](Choices titles) {
        const int number = QByteArray::fromStdString(cell(titles)).toInt();
        return number > 0 ? std::optional(number) : std::nullopt;
    };
    Item item{format.topic,
              cell({format.api}),
              cell({"File", "File Path"}),
              line({"Start Line", "Line Number"}),
              line({"End Line", "Line Number"}),
              cell({format.text}),
              format.text.ends_with("3rd-party API")};
    std::ranges::replace(item.file, '\\', '/');
    if (const std::string output = cell({"Output Shape Range"}); !output.empty())
        item.text += " → " + output;
    return item;
}

// A library's reports list each cause once for every function that it reaches, and then again by API.
class LibraryItems {
public:
    void add(const Item& item, bool listsCauses) {
        if (!listsCauses)
            return merge(item);
        for (const QString& cause : QString::fromStdString(item.api).split('\n', Qt::SkipEmptyParts)) {
            const auto match = matchName(R"(file_path:(.*), start_line:(\d+), api_name:(\S+))", cause);
            Item own = item;
            own.api = (match.hasMatch() ? match.captured(3) : cause.trimmed()).toStdString();
            if (match.hasMatch()) {
                own.file = match.captured(1).replace('\\', '/').toStdString();
                own.line = own.endLine = match.captured(2).toInt();
            }
            m_located.insert(own.api);
            merge(own);
        }
    }

    void moveTo(std::vector<Item>& items) {
        for (auto& [key, merged] : m_items) {
            Item& item = items.emplace_back(std::move(merged.first));
            item.text.clear();
            for (const QString& name : merged.second)
                item.text.append(item.text.empty() ? "" : "\n").append(name.toStdString());
        }
    }

private:
    void merge(const Item& item) {
        if (item.topic == Topic::Unsupported && item.file.empty() && !item.line &&
            m_located.contains(item.api))
            return;
        auto& merged = m_items[{item.topic, item.api, item.file, item.line}];
        merged.first = item;
        for (const QString& name : QString::fromStdString(item.text).split('\n', Qt::SkipEmptyParts))
            merged.second.insert(name.trimmed());
    }

    std::map<std::tuple<Topic, std::string, std::string, std::optional<int>>,
             std::pair<Item, std::set<QString>>>
        m_items;
    std::set<std::string> m_located;
};

bool comesBeforeItem(const Item& a, const Item& b) {
    if (a.topic != b.topic || a.file.empty() != b.file.empty())
        return std::pair(a.topic, a.file.empty()) < std::pair(b.topic, b.file.empty());
    return a.file != b.file ? naturallyBefore(a.file, b.file) : a.line < b.line;
}

} // namespace

model::migration::Reports readReports(const StageSource& source, model::Diagnostics& diagnostics,
                                      const std::stop_token& stop) {
    model::migration::Reports all;
    const std::size_t saidBefore = diagnostics.size();
    LibraryItems library;
    for (const ReportFormat& format : reportFormats()) {
        const auto path = std::ranges::find(source.files, &format, [](const QString& file) {
            return reportFormatOf(QFileInfo(file).fileName(), true);
        });
        std::optional<Report> report =
            path != source.files.end() ? readReportFile(*path, format, diagnostics, stop) : std::nullopt;
        if (!report)
            continue;
        for (const std::vector<std::string>& cells : report->rows) {
            const Item item = itemOfRow(format, cells);
            item.namesFunctions ? library.add(item, format.api == "Message") : all.items.push_back(item);
        }
        all.reports.push_back(std::move(*report));
    }
    library.moveTo(all.items);
    all.incomplete = diagnostics.size() > saidBefore;
    QStringList logs = source.files;
    logs.removeIf([](const QString& file) { return !isMigrationLog(QFileInfo(file).fileName()); });
    if (!logs.isEmpty())
        addMigrationLog(logs, all, diagnostics, stop);
    if (all.reports.empty())
        diagnostics.push_back(diagnostic(
            model::Severity::Error, source.path,
            logs == source.files
                ? Messages::tr("This has the migration tool's log, but no report. With -m "
                               "dynamic_shape, the report appears once the instrumented copy has run.")
                : Messages::tr("None of the migration reports here could be read.")));
    std::ranges::stable_sort(all.items, comesBeforeItem);
    return all;
}

} // namespace importers::migration
