#include "exporters/msprobe_files.h"

#include "exporters/exporters.h"
#include "model/commit_whole.h"
#include "model/units.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QSaveFile>

#include <charconv>
#include <chrono>
#include <cmath>

namespace exporters {
namespace {

std::optional<double> numberInResultCell(std::string_view text) {
    const char* end = text.data() + text.size();
    double number = 0;
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

void appendResultField(std::string& line, std::string text) {
    // A spreadsheet would run such a name as a formula. The apostrophe marks it as text.
    if (!text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos &&
        !numberInResultCell(text))
        text.insert(0, 1, '\'');
    if (std::ranges::none_of(
            text, [](char c) { return c == ',' || c == ';' || c == '"' || c == '\r' || c == '\n'; })) {
        line += text;
        return;
    }
    line += '"';
    for (const char character : text)
        line.append(character == '"' ? 2 : 1, character);
    line += '"';
}

// Without a byte-order mark and with LF, as scripts that read msprobe's files expect.
void writeResultCsv(QIODevice& out, const model::Table& table) {
    std::string line;
    for (std::size_t row = 0; row <= table.rowCount; ++row) {
        line.clear();
        for (const model::Column& column : table.columns) {
            line.append(&column == table.columns.data() ? 0 : 1, ',');
            appendResultField(line, row == 0 ? column.id : model::exactText(column.value(row - 1)));
        }
        line += '\n';
        if (out.write(line.data(), static_cast<qint64>(line.size())) < 0)
            return;
    }
}

model::Table resultPart(const model::Table& table, std::size_t first, std::size_t rows, ResultFormat format) {
    model::Table part{.rowCount = std::min(rows, table.rowCount - first), .columns = table.columns};
    for (model::Column& column : part.columns) {
        const bool numbers = format == ResultFormat::Xlsx && column.unit == model::Unit::Number;
        column.value = [whole = column.value, first, numbers](std::size_t row) {
            model::Cell cell = whole(first + row);
            const std::optional<double> number =
                numbers ? numberInResultCell(model::exactText(cell)) : std::nullopt;
            if (number && std::isfinite(*number))
                cell = *number;
            return cell;
        };
    }
    return part;
}

class ResultFolder {
public:
    explicit ResultFolder(const QString& path) : m_folder(path) {
        if (!QDir().mkpath(m_folder.absolutePath()))
            fail(path, QCoreApplication::translate("exporters", "the folder cannot be made"));
    }

    // A second run within the same second takes the next free one, and so replaces nothing.
    QString freeTime(const QString& stem) const {
        for (QDateTime time = QDateTime::currentDateTime();; time = time.addSecs(1)) {
            QString stamp = QLocale::c().toString(time, u"yyyyMMddHHmmss");
            if (std::ranges::none_of(
                    std::array{".csv", "_part_1.csv", ".xlsx", ".json"},
                    [&](const char* ending) { return m_folder.exists(stem + stamp + ending); }))
                return stamp;
        }
    }

    QString timedName(const QString& unit) const {
        const QString stem = "compare_result_" + (unit.isEmpty() ? unit : unit + '_');
        return stem + freeTime(stem);
    }

    void save(const QString& name, const std::function<void(QIODevice&)>& write) {
        if (!written.error.isEmpty())
            return;
        QSaveFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly)) {
            write(file);
            if (model::commitWhole(file))
                return written.paths.append(file.fileName());
        }
        fail(file.fileName(), file.errorString());
    }

    void saveSheets(const QString& name, const Report& report) {
        if (written.error.isEmpty())
            written.error = exportReport(m_folder.filePath(name), report);
        if (written.error.isEmpty())
            written.paths.append(m_folder.filePath(name));
    }

    WrittenFiles written;

private:
    void fail(const QString& path, const QString& cause) {
        written.error = QCoreApplication::translate("exporters", "%1 cannot be written: %2.")
                            .arg(QDir::toNativeSeparators(path), cause);
    }

    QDir m_folder;
};

WrittenFiles writeFindingsFile(const QString& path, const QString& stem, const std::string& json) {
    if (json.empty())
        return {};
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    ResultFolder folder(path);
    folder.save(stem + QString::number(now.count()) + ".json",
                [&](QIODevice& out) { out.write(json.data(), static_cast<qint64>(json.size())); });
    return folder.written;
}

} // namespace

WrittenFiles writeMsprobeResult(const QString& folder, const QString& unit, const model::Table& table,
                                ResultFormat format, std::size_t partRows) {
    ResultFolder files(folder);
    const QString name = files.timedName(unit);
    const std::size_t parts = std::max<std::size_t>(1, (table.rowCount + partRows - 1) / partRows);
    Report sheets;
    for (std::size_t index = 0; index < parts; ++index) {
        model::Table part = resultPart(table, index * partRows, partRows, format);
        if (format == ResultFormat::Csv) {
            files.save(name + (parts > 1 ? QString("_part_%1").arg(index + 1) : QString()) + ".csv",
                       [&](QIODevice& out) { writeResultCsv(out, part); });
        } else {
            part.name = parts > 1 ? "part_" + std::to_string(index) : "Sheet1";
            sheets.tables.push_back(std::move(part));
        }
    }
    if (format == ResultFormat::Xlsx)
        files.saveSheets(name + ".xlsx", sheets);
    return files.written;
}

WrittenFiles writeNamedCsv(const QString& folder, const QString& name, const model::Table& table) {
    ResultFolder files(folder);
    files.save(name, [&](QIODevice& out) { writeResultCsv(out, table); });
    return files.written;
}

WrittenFiles writeNamedSheets(const QString& folder, const QString& name, std::vector<model::Table> sheets) {
    ResultFolder files(folder);
    files.saveSheets(name, {std::move(sheets)});
    return files.written;
}

WrittenFiles writeMsprobeCalls(const QString& folder, const QString& unit,
                               const std::function<void(QIODevice&)>& write) {
    ResultFolder files(folder);
    files.save(files.timedName(unit) + ".json", write);
    return files.written;
}

WrittenFiles writeTextResults(const QString& folder,
                              const std::vector<std::pair<std::string, std::string>>& files) {
    WrittenFiles all;
    for (auto file = files.begin(); file != files.end() && all.error.isEmpty(); ++file) {
        const QFileInfo place(QDir(folder).filePath(QString::fromStdString(file->first)));
        ResultFolder own(place.path());
        own.save(place.fileName(),
                 [&](QIODevice& out) { out.write(QByteArray::fromStdString(file->second)); });
        all = {all.paths + own.written.paths, own.written.error};
    }
    return all;
}

WrittenFiles writeTimedTables(const QString& folder, const std::vector<model::Table>& tables) {
    ResultFolder files(folder);
    const QString time = files.freeTime(QString::fromStdString(tables.front().name) + '_');
    for (const model::Table& table : tables)
        files.save(QString::fromStdString(table.name) + '_' + time + ".csv",
                   [&](QIODevice& out) { writeCsv(out, table); });
    return files.written;
}

WrittenFiles writeDiffAnalysis(const QString& folder, const std::string& json) {
    return writeFindingsFile(folder, "diff_analyze_", json);
}

WrittenFiles writeAnomalyAnalysis(const QString& folder, const std::string& json) {
    return writeFindingsFile(folder, "anomaly_analyze_", json);
}

} // namespace exporters
