// The rows of a result file, whichever format and version of msprobe it has.
#pragma once

#include "model/diagnostic.h"

#include <QString>

#include <memory>
#include <stop_token>

namespace importers::msprobe {

// Each side has the first nine. The golden's follow the target's.
enum class ResultField : std::uint8_t {
    Name,
    Dtype,
    Shape,
    RequiresGrad,
    Checksum,
    Max,
    Min,
    Mean,
    Norm,
    GoldenName,
    Cosine = 2 * GoldenName,
    Distance,
    MaxAbsError,
    MaxRelativeError,
    WithinThousandth,
    WithinFiveThousandths,
    Verdict,
    Message,
    Stack,
    Files,
    Count,
};

constexpr ResultField operator+(ResultField field, ResultField offset) {
    return static_cast<ResultField>(static_cast<int>(field) + static_cast<int>(offset));
}

class ResultRows {
public:
    virtual ~ResultRows() = default;

    // Whether it has the names of both sides. If not, there are no rows.
    bool isResult() const { return has(ResultField::Name) && has(ResultField::GoldenName); }
    bool has(ResultField field) const { return columnOf(field) != std::string::npos; }
    virtual bool next() = 0;
    // Without padding. A view lasts until the next cell is read.
    virtual std::string_view text(ResultField field) = 0;
    // With a decimal point and no grouping; empty if it is no number.
    virtual std::string_view numberText(ResultField field) = 0;
    virtual model::Diagnostics diagnostics() const = 0;

    // As this file calls it.
    virtual std::string_view title(ResultField field) const { return titleOf(field); }

    static std::string_view titleOf(ResultField field);

protected:
    void findColumns(const std::vector<std::string>& header);
    void setColumn(ResultField field, std::size_t column) {
        m_columns[static_cast<std::size_t>(field)] = column;
    }
    std::size_t columnOf(ResultField field) const { return m_columns[static_cast<std::size_t>(field)]; }

private:
    std::vector<std::size_t> m_columns =
        std::vector(static_cast<std::size_t>(ResultField::Count), std::string::npos);
};

std::unique_ptr<ResultRows> openResultRows(const QString& path, const std::stop_token& stop);

} // namespace importers::msprobe
