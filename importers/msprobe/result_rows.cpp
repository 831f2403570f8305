#include "importers/msprobe/result_rows.h"

#include "importers/messages.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"
#include "importers/tables/xlsx_reader.h"

#include <array>

namespace importers::msprobe {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(ResultField::Count)> resultTitles{
    "NPU Name",
    "NPU Dtype",
    "NPU Tensor Shape",
    "NPU Requires_grad",
    "NPU MD5",
    "NPU max",
    "NPU min",
    "NPU mean",
    "NPU l2norm",
    "Bench Name",
    "Bench Dtype",
    "Bench Tensor Shape",
    "Bench Requires_grad",
    "BENCH MD5",
    "Bench max",
    "Bench min",
    "Bench mean",
    "Bench l2norm",
    "Cosine",
    "EucDist",
    "MaxAbsErr",
    "MaxRelativeErr",
    "One Thousandth Err Ratio",
    "Five Thousandths Err Ratio",
    "Result",
    "Err_message",
    "NPU_Stack_Info",
    "Data_name"};

std::string currentResultTitle(std::string_view title) {
    const std::string loose = looseText(halfWidth(title));
    return loose == "nputensordtype"         ? "npudtype"
           : loose == "benchtensordtype"     ? "benchdtype"
           : loose == "accuracyreachedornot" ? "result"
                                             : loose;
}

class CsvResultRows : public ResultRows {
public:
    CsvResultRows(const QString& path, const std::stop_token& stop) : m_csv(path, resultTitles, stop) {
        findColumns(m_csv.header());
    }

    bool next() override { return isResult() && m_csv.next(); }
    std::string_view text(ResultField field) override { return m_csv.written({columnOf(field)}); }
    std::string_view numberText(ResultField field) override {
        return m_csv.numberText({columnOf(field)}, false);
    }
    model::Diagnostics diagnostics() const override { return m_csv.diagnostics(); }

private:
    CsvReader m_csv;
};

// A result too long for one sheet goes on in the next, under its titles again. Other sheets are the user's.
class WorkbookResultRows : public ResultRows {
public:
    WorkbookResultRows(const QString& path, const std::stop_token& stop)
        : m_path(path), m_workbook(path, stop) {
        toNextTitles();
    }

    bool next() override {
        while (!m_workbook.nextRow()) {
            if (!toNextTitles())
                return false;
        }
        return true;
    }

    std::string_view text(ResultField field) override {
        constexpr std::string_view padding = " \t\r\n";
        if (columnOf(field) >= m_workbook.cells().size())
            return {};
        std::string_view cell = m_workbook.cells()[columnOf(field)];
        cell.remove_prefix(std::min(cell.find_first_not_of(padding), cell.size()));
        return cell.substr(0, cell.find_last_not_of(padding) + 1);
    }

    std::string_view numberText(ResultField field) override {
        return plainNumber(text(field), {.decimalPoint = true}, m_scratch);
    }

    model::Diagnostics diagnostics() const override {
        if (m_workbook.damage().isEmpty())
            return {};
        return {diagnostic(model::Severity::Warning, m_path, m_workbook.damage())};
    }

private:
    bool toNextTitles() {
        constexpr int rowsAboveTitles = 20;
        while (m_workbook.nextSheet()) {
            for (int row = 0; row < rowsAboveTitles && m_workbook.nextRow(); ++row) {
                if (findColumns(m_workbook.cells()); isResult())
                    return true;
            }
        }
        return false;
    }

    QString m_path;
    XlsxReader m_workbook;
    std::string m_scratch;
};

} // namespace

std::string_view ResultRows::titleOf(ResultField field) {
    return resultTitles[static_cast<std::size_t>(field)];
}

void ResultRows::findColumns(const std::vector<std::string>& header) {
    std::vector<std::string> titles;
    std::ranges::transform(header, std::back_inserter(titles), currentResultTitle);
    for (std::size_t field = 0; field < resultTitles.size(); ++field) {
        const auto found = std::ranges::find(titles, looseText(resultTitles[field]));
        m_columns[field] =
            found != titles.end() ? static_cast<std::size_t>(found - titles.begin()) : std::string::npos;
    }
}

std::unique_ptr<ResultRows> openResultRows(const QString& path, const std::stop_token& stop) {
    if (TextFile::head(path, 4) == "PK\x03\x04")
        return std::make_unique<WorkbookResultRows>(path, stop);
    return std::make_unique<CsvResultRows>(path, stop);
}

} // namespace importers::msprobe
