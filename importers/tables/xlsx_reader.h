// Reads a workbook's sheets row by row, without holding their XML.
#pragma once

#include <QStringList>

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace importers {

class XlsxReader {
public:
    explicit XlsxReader(const QString& path, std::stop_token stop = {});
    ~XlsxReader();
    Q_DISABLE_COPY_MOVE(XlsxReader)

    // False after the last, and at once for a file that is no workbook.
    bool nextSheet();
    // Passes over empty rows.
    bool nextRow();

    // By column, with gaps empty. A number is as stored, whatever its format, so 5% is "0.05". A boolean is
    // "TRUE" or "FALSE", and a formula its last result.
    const std::vector<std::string>& cells() const { return m_cells; }
    // As the spreadsheet shows them, from 1.
    int sheetNumber() const { return m_sheetNumber; }
    std::int64_t rowNumber() const { return m_rowNumber; }
    // The first thing that could not be read, with its place; or empty.
    const QString& damage() const { return m_damage; }

private:
    class Part;

    void readCell(std::size_t& column);
    std::string sharedString(const QString& index);
    void noteDamage(const QString& cause);

    QString m_path;
    std::stop_token m_stop;
    QStringList m_sheetNames;
    std::unique_ptr<Part> m_sheet;
    std::unique_ptr<Part> m_sharedPart; // read only as far as the cells ask
    std::string m_shared;
    std::vector<std::size_t> m_sharedStarts{0};
    std::vector<std::string> m_cells;
    int m_sheetNumber = 0;
    std::int64_t m_rowNumber = 0;
    QString m_damage;
};

} // namespace importers
