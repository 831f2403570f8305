#include "exporters/xlsx_exporter.h"

#include "model/units.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace exporters {
namespace {

constexpr std::size_t rowsInASheet = 1'048'575; // below the header
constexpr qsizetype longestCellText = 32'767;
constexpr std::int64_t largestExactInExcel = 999'999'999'999'999;

// libxlsxwriter prints numbers with printf, and a decimal comma would spoil the file. Qt adopts the user's C
// locale only on Unix.
class DecimalPoints {
#ifdef Q_OS_UNIX
public:
    DecimalPoints() = default;
    ~DecimalPoints() {
        uselocale(m_before);
        if (m_plain)
            freelocale(m_plain);
    }
    Q_DISABLE_COPY_MOVE(DecimalPoints)

private:
    locale_t m_plain = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t m_before = uselocale(m_plain);
#endif
};

QString leftWhole(const QString& text, qsizetype size) {
    return text.left(text.size() > size && text[size - 1].isHighSurrogate() ? size - 1 : size);
}

// XML cannot hold most control characters, so they become their pictures, as in the terminal.
QString xmlSafe(const std::string& bytes) {
    QString text = QString::fromStdString(bytes);
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code < 0x20 && code != '\t' && code != '\n')
            character = QChar(0x2400 + code);
        else if (code >= 0xFFFE)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QByteArray workbookText(const std::string& bytes) {
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)"); // Excel would read _x0041_ as A
    QString text = xmlSafe(bytes);
    if (text.contains(u"_x"))
        text.replace(escape, "_x005F_");
    if (text.size() <= longestCellText)
        return text.toUtf8();
    const QString mark = QCoreApplication::translate("exporters", "… [cut]");
    return (leftWhole(text, longestCellText - mark.size()) + mark).toUtf8();
}

// In digits, by the first rows. A Chinese character is as wide as two.
double workbookColumnWidth(const model::Column& column, std::size_t first, std::size_t rows) {
    constexpr qsizetype filterButton = 3;
    const auto widthOf = [](const std::string& bytes) {
        const QString text = QString::fromStdString(bytes);
        return text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80; });
    };
    qsizetype width = widthOf(column.id) + filterButton;
    for (std::size_t row = 0; row < std::min<std::size_t>(rows, 1000); ++row) {
        const model::Cell cell = column.value(first + row);
        width = std::max<qsizetype>(
            width, std::holds_alternative<double>(cell) ? 11 : widthOf(model::exactText(cell)));
    }
    return static_cast<double>(std::clamp<qsizetype>(width + 2, 8, 80));
}

class WorkbookWriter {
public:
    explicit WorkbookWriter(lxw_workbook* book)
        : m_book(book), m_header(workbook_add_format(book)), m_integer(workbook_add_format(book)) {
        if (!m_header || !m_integer)
            throw std::bad_alloc();
        format_set_bold(m_header);
        format_set_num_format(m_integer, "0"); // or twelve digits would show as 1E+11
    }

    lxw_error add(const model::Table& table) {
        std::size_t first = 0;
        do {
            addSheet(table, first, std::min(table.rowCount - first, rowsInASheet));
            first += rowsInASheet;
        } while (first < table.rowCount && m_error == LXW_NO_ERROR);
        return m_error;
    }

    // Some readers refuse ZIP64, so it is used only where the sheets may outgrow a plain zip.
    bool needsZip64() const { return m_xmlBytes > std::uint64_t{1} << 31; }

private:
    QString sheetName(const std::string& wanted) {
        constexpr qsizetype longest = 31;
        static const QRegularExpression forbidden(R"([\[\]:*?/\\'!\t\n])");
        // The filter refers to its sheet by name, and these would read as a number or a cell.
        static const QRegularExpression misread(R"(^(\d|\.|([a-z]{1,3}\d+|r\d*(c\d*)?|c)$))",
                                                QRegularExpression::CaseInsensitiveOption);
        QString stem = xmlSafe(wanted).replace(forbidden, "_");
        if (stem.isEmpty() || misread.match(stem).hasMatch())
            stem.prepend('_');
        QString name = leftWhole(stem, longest);
        for (int number = 2; m_names.contains(name.toCaseFolded()); ++number) {
            const QString ending = QString(" (%1)").arg(number);
            name = leftWhole(stem, longest - ending.size()) + ending;
        }
        m_names.insert(name.toCaseFolded());
        return name;
    }

    void addSheet(const model::Table& table, std::size_t first, std::size_t rows) {
        lxw_worksheet* sheet = workbook_add_worksheet(m_book, sheetName(table.name).toUtf8().constData());
        if (!sheet)
            return check(LXW_ERROR_CREATING_TMPFILE);
        if (table.columns.empty())
            return;
        const auto columns = static_cast<lxw_col_t>(std::min<std::size_t>(table.columns.size(), 0xFFFF));
        for (lxw_col_t i = 0; i < columns; ++i) {
            const model::Column& column = table.columns[i];
            check(worksheet_set_column(sheet, i, i, workbookColumnWidth(column, first, rows), nullptr));
            check(worksheet_write_string(sheet, 0, i, workbookText(column.id).constData(), m_header));
        }
        worksheet_freeze_panes(sheet, 1, 0);
        check(worksheet_autofilter(sheet, 0, 0, static_cast<lxw_row_t>(rows), columns - 1));
        for (lxw_row_t row = 0; row < rows && m_error == LXW_NO_ERROR; ++row) {
            for (lxw_col_t i = 0; i < columns; ++i)
                check(
                    writeCell(sheet, row + 1, i, table.columns[i].value(first + row), table.columns[i].unit));
        }
        // The rows wait in a temporary file, whose errors the library does not look at.
        if (sheet->optimize_tmpfile &&
            (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0))
            check(LXW_ERROR_CREATING_TMPFILE);
    }

    lxw_error writeCell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const model::Cell& cell,
                        model::Unit unit) {
        constexpr std::uint64_t markupBytes = 64;
        m_xmlBytes += markupBytes;
        if (const auto* truth = std::get_if<std::int64_t>(&cell); truth && unit == model::Unit::Boolean)
            return worksheet_write_boolean(sheet, row, column, *truth != 0 ? 1 : 0, nullptr);
        if (const auto* integer = std::get_if<std::int64_t>(&cell);
            integer && -largestExactInExcel <= *integer && *integer <= largestExactInExcel)
            return worksheet_write_number(sheet, row, column, static_cast<double>(*integer), m_integer);
        if (const auto* number = std::get_if<double>(&cell); number && std::isfinite(*number))
            return worksheet_write_number(sheet, row, column, *number, nullptr);
        const QByteArray text = workbookText(model::exactText(cell));
        m_xmlBytes += static_cast<std::uint64_t>(text.size());
        return text.isEmpty() ? LXW_NO_ERROR
                              : worksheet_write_string(sheet, row, column, text.constData(), nullptr);
    }

    void check(lxw_error error) { m_error = m_error != LXW_NO_ERROR ? m_error : error; }

    lxw_workbook* m_book;
    lxw_format* m_header;
    lxw_format* m_integer;
    QSet<QString> m_names{"history"}; // Excel keeps that one for itself
    std::uint64_t m_xmlBytes = 0;
    lxw_error m_error = LXW_NO_ERROR;
};

} // namespace

QString writeWorkbook(const QString& path, const std::vector<model::Table>& tables) {
    [[maybe_unused]] const DecimalPoints points;
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    // The library takes UTF-8 on Windows too. Closing is also the only way to release its temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(path.toUtf8().constData(), &options), workbook_close);
    if (!book)
        throw std::bad_alloc();
    WorkbookWriter writer(book.get());
    lxw_error error = LXW_NO_ERROR;
    for (std::size_t i = 0; i < tables.size() && error == LXW_NO_ERROR; ++i)
        error = writer.add(tables[i]);
    book->options.use_zip64 = writer.needsZip64() ? LXW_TRUE : LXW_FALSE;
    if (error == LXW_NO_ERROR)
        error = workbook_close(book.release());
    if (error == LXW_ERROR_CREATING_TMPFILE)
        return QCoreApplication::translate("exporters", "the temporary folder is full or cannot be written");
    return error == LXW_NO_ERROR ? QString() : QString::fromUtf8(lxw_strerror(error)).section('.', 0, 0);
}

} // namespace exporters
