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
double workbookColumnWidth(const model::Column& column, const std::string& header, std::size_t first,
                           std::size_t rows) {
    constexpr qsizetype filterButton = 3;
    const auto widthOf = [](const std::string& bytes) {
        const QString text = QString::fromStdString(bytes);
        return text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80; });
    };
    qsizetype width = widthOf(header) + filterButton;
    for (std::size_t row = 0; row < std::min<std::size_t>(rows, 1000); ++row) {
        const model::Cell cell = column.value(first + row);
        width = std::max<qsizetype>(
            width, std::holds_alternative<double>(cell) ? 11 : widthOf(model::exactText(cell)));
    }
    return static_cast<double>(std::clamp<qsizetype>(width + 2, 8, 80));
}

class WorkbookWriter {
public:
    WorkbookWriter(lxw_workbook* book, const std::vector<ColumnBlock>& blocks)
        : m_book(book), m_blocks(blocks) {
        format_set_bold(m_header);
        for (std::size_t i = 0; i < blocks.size(); ++i)
            format_set_bold(
                m_blockHeaders.emplace_back(newFormat("General", i % 2 == 0 ? 0xDDEBF7 : 0xFFF2CC)));
    }

    lxw_error add(const model::Table& table) {
        const std::size_t most = rowsInASheet(!m_blocks.empty());
        std::size_t first = 0;
        do {
            addSheet(table, first, std::min(table.rowCount - first, most));
            first += most;
        } while (first < table.rowCount && m_error == LXW_NO_ERROR);
        return m_error;
    }

    // Some readers refuse ZIP64, so it is used only where the sheets may outgrow a plain zip.
    bool needsZip64() const { return m_xmlBytes > std::uint64_t{1} << 31; }

private:
    lxw_format* newFormat(const char* numbers, lxw_color_t fill = 0) {
        lxw_format* format = workbook_add_format(m_book);
        if (!format)
            throw std::bad_alloc();
        format_set_num_format(format, numbers);
        if (fill != 0)
            format_set_bg_color(format, fill);
        return format;
    }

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
        const std::vector<lxw_format*> headers = addBlocks(sheet, table);
        const lxw_row_t top = m_blocks.empty() ? 0 : 2;
        for (lxw_col_t i = 0; i < columns; ++i) {
            const model::Column& column = table.columns[i];
            const std::string& header = m_blocks.empty() ? column.id : column.title;
            check(
                worksheet_set_column(sheet, i, i, workbookColumnWidth(column, header, first, rows), nullptr));
            check(worksheet_write_string(sheet, top, i, workbookText(header).constData(), headers[i]));
        }
        worksheet_freeze_panes(sheet, top + 1, 0);
        check(worksheet_autofilter(sheet, top, 0, top + static_cast<lxw_row_t>(rows), columns - 1));
        for (lxw_row_t row = 0; row < rows && m_error == LXW_NO_ERROR; ++row) {
            for (lxw_col_t i = 0; i < columns; ++i)
                check(writeCell(sheet, top + row + 1, i, table.columns[i].value(first + row),
                                table.columns[i].unit));
        }
        // The rows wait in a temporary file, whose errors the library does not look at.
        if (sheet->optimize_tmpfile &&
            (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile) != 0))
            check(LXW_ERROR_CREATING_TMPFILE);
    }

    // Returns the format of each column's header.
    std::vector<lxw_format*> addBlocks(lxw_worksheet* sheet, const model::Table& table) {
        std::vector<lxw_format*> headers(table.columns.size(), m_header);
        for (std::size_t i = 0; i < m_blocks.size(); ++i) {
            const auto belongs = [&](const model::Column& column) {
                return column.id.starts_with(m_blocks[i].idPrefix);
            };
            const auto begin = std::ranges::find_if(table.columns, belongs);
            const auto first = static_cast<lxw_col_t>(begin - table.columns.begin());
            const auto count =
                static_cast<lxw_col_t>(std::find_if_not(begin, table.columns.end(), belongs) - begin);
            const QByteArray heading = workbookText(m_blocks[i].heading);
            std::fill_n(headers.begin() + first, count, m_blockHeaders[i]);
            if (count > 1)
                check(worksheet_merge_range(sheet, 0, first, 0, first + count - 1, heading.constData(),
                                            m_blockHeaders[i]));
            else if (count == 1)
                check(worksheet_write_string(sheet, 0, first, heading.constData(), m_blockHeaders[i]));
        }
        return headers;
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
        const auto* number = std::get_if<double>(&cell);
        if (number && !m_blocks.empty() && !std::isnan(*number)) {
            lxw_format* format = unit == model::Unit::Error && *number > 1                  ? m_worse
                                 : unit == model::Unit::Error || unit == model::Unit::Share ? m_percent
                                                                                            : m_decimals;
            return std::isinf(*number) ? worksheet_write_string(sheet, row, column, "INF", format)
                                       : worksheet_write_number(sheet, row, column, *number, format);
        }
        if (number && std::isfinite(*number))
            return worksheet_write_number(sheet, row, column, *number, nullptr);
        const QByteArray text = workbookText(model::exactText(cell));
        m_xmlBytes += static_cast<std::uint64_t>(text.size());
        lxw_format* format =
            !m_blocks.empty() && text.startsWith('\t') ? indented(text.startsWith("\t\t") ? 2 : 1) : nullptr;
        return text.isEmpty() ? LXW_NO_ERROR
                              : worksheet_write_string(sheet, row, column, text.constData(), format);
    }

    // Excel does not show tabs.
    lxw_format* indented(std::uint8_t depth) {
        lxw_format*& format = m_indented[depth - 1];
        if (!format)
            format_set_indent(format = newFormat("General"), depth);
        return format;
    }

    void check(lxw_error error) { m_error = m_error != LXW_NO_ERROR ? m_error : error; }

    lxw_workbook* m_book;
    const std::vector<ColumnBlock>& m_blocks;
    lxw_format* m_header = newFormat("General");
    lxw_format* m_integer = newFormat("0"); // or twelve digits would show as 1E+11
    lxw_format* m_decimals = newFormat("#,##0.00");
    lxw_format* m_percent = newFormat("0.00%");
    lxw_format* m_worse = newFormat("0.00%", 0xFFC7CE);
    std::array<lxw_format*, 2> m_indented{};
    std::vector<lxw_format*> m_blockHeaders;
    QSet<QString> m_names{"history"}; // Excel keeps that one for itself
    std::uint64_t m_xmlBytes = 0;
    lxw_error m_error = LXW_NO_ERROR;
};

} // namespace

QString writeWorkbook(const QString& path, const std::vector<model::Table>& tables,
                      const std::vector<ColumnBlock>& blocks) {
    [[maybe_unused]] const DecimalPoints points;
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    // The library takes UTF-8 on Windows too. Closing is also the only way to release its temporary files.
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(path.toUtf8().constData(), &options), workbook_close);
    if (!book)
        throw std::bad_alloc();
    WorkbookWriter writer(book.get(), blocks);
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
