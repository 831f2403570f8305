#include "widgets/table/row_order.h"

#include "widgets/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace widgets {
namespace {

// "size > 1 MB" is one word.
QString joinedLimits(QString filter) {
    static const QRegularExpression limit(R"(\s*([<>]=?)\s*(-?[\d.]+)(?:\s*([kmgt]?b|[nuµm]?s|%)(?=\s|$))?)",
                                          QRegularExpression::CaseInsensitiveOption);
    return filter.replace(limit, R"(\1\2\3)");
}

// Large tables repeat a few names, so each distinct text is looked at once.
class RowFilter {
public:
    RowFilter(const model::Table& table, const QString& filter)
        : m_table(table), m_words(joinedLimits(filter).split(' ', Qt::SkipEmptyParts).mid(0, 30)) {
        m_words.removeIf([this](const QString& word) { return addLimit(word); });
    }

    bool accepts(std::size_t row) {
        for (const Limit& limit : m_limits) {
            const std::optional<double> value = numberIn(limit.column->value(row));
            if (!value || (*value == limit.value ? !limit.orEqual : (*value > limit.value) != limit.above))
                return false;
        }
        const std::uint32_t all = (1U << m_words.size()) - 1;
        std::uint32_t found = 0;
        for (auto column = m_table.columns.begin(); found != all && column != m_table.columns.end();
             ++column) {
            if (column->unit != model::Unit::Text || column->title.empty())
                continue;
            const std::string text = model::exactText(column->value(row));
            found |= wordsIn(text);
            if (model::holdsIds(*column))
                found |= wordsIn(wordFor(*column, text).toStdString());
        }
        return found == all;
    }

private:
    struct Limit {
        const model::Column* column;
        double value;
        bool above;
        bool orEqual;
    };

    static std::optional<double> amountIn(const QString& number, const QString& unit, model::Unit of) {
        const qsizetype size = QStringList{"b", "kb", "mb", "gb", "tb"}.indexOf(unit.toLower());
        if (of == model::Unit::Duration || of == model::Unit::AxisTime)
            return model::parseDuration((number + unit).toStdString());
        if (of == model::Unit::Bytes && size >= 0)
            return number.toDouble() * std::pow(1024.0, size);
        return unit.isEmpty() || unit == "%"
                   ? std::optional(number.toDouble() / (of == model::Unit::Share ? 100 : 1))
                   : std::nullopt;
    }

    // "size>10MB": the start of a column's title or id, a comparison and an amount.
    bool addLimit(const QString& word) {
        static const QRegularExpression pattern(R"(^([^<>]+)([<>])(=?)(-?[\d.]+)(\D*)$)");
        const QRegularExpressionMatch match = pattern.match(word);
        const auto column = std::ranges::find_if(m_table.columns, [&](const model::Column& own) {
            return match.hasMatch() && own.unit != model::Unit::Text && !own.title.empty() &&
                   (qt(own.title).startsWith(match.captured(1), Qt::CaseInsensitive) ||
                    qt(own.id).startsWith(match.captured(1)));
        });
        const std::optional<double> value = column != m_table.columns.end()
                                                ? amountIn(match.captured(4), match.captured(5), column->unit)
                                                : std::nullopt;
        if (value)
            m_limits.push_back({&*column, *value, match.captured(2) == ">", match.captured(3) == "="});
        return value.has_value();
    }

    std::uint32_t wordsIn(const std::string& text) {
        const model::StringId id = m_texts.intern(text);
        if (id == m_wordsByText.size()) {
            std::uint32_t& words = m_wordsByText.emplace_back();
            for (qsizetype i = 0; i < m_words.size(); ++i)
                words |= qt(text).contains(m_words[i], Qt::CaseInsensitive) ? 1U << i : 0;
        }
        return m_wordsByText[id];
    }

    const model::Table& m_table;
    QStringList m_words;
    std::vector<Limit> m_limits;
    model::StringPool m_texts;
    std::vector<std::uint32_t> m_wordsByText;
};

// By text id, its place among the texts.
std::vector<std::int64_t> alphabeticalPlaces(const model::StringPool& texts) {
    std::vector<std::pair<QString, model::StringId>> sorted;
    for (model::StringId id = 0; id < texts.size(); ++id)
        sorted.emplace_back(qt(texts[id]).toCaseFolded(), id);
    std::ranges::sort(sorted);
    std::vector<std::int64_t> places(sorted.size());
    for (std::size_t place = 0; place < sorted.size(); ++place)
        places[sorted[place].second] = static_cast<std::int64_t>(place);
    return places;
}

// An integer that sorts as the number does.
std::int64_t sortKeyOf(double number) {
    const auto bits = std::bit_cast<std::int64_t>(number);
    return bits < 0 ? -(bits & std::numeric_limits<std::int64_t>::max()) : bits;
}

void sortRows(std::vector<std::uint32_t>& rows, const model::Column& column, bool descending) {
    std::vector<std::pair<std::int64_t, std::uint32_t>> keyed;
    std::vector<std::uint32_t> unknown;
    model::StringPool texts;
    for (const std::uint32_t row : rows) {
        const model::Cell cell = column.value(row);
        const auto* integer = std::get_if<std::int64_t>(&cell);
        const std::optional<double> number = numberIn(cell);
        if (cell.index() != 0 && column.unit == model::Unit::Text)
            keyed.emplace_back(texts.intern(model::exactText(cell)), row);
        else if (number && !std::isnan(*number))
            keyed.emplace_back(integer && column.unit != model::Unit::Number ? *integer : sortKeyOf(*number),
                               row);
        else
            unknown.push_back(row);
    }
    const std::vector<std::int64_t> places = alphabeticalPlaces(texts);
    for (auto& [key, row] : keyed) {
        key = places.empty() ? key : places[static_cast<std::size_t>(key)];
        key = descending ? ~key : key;
    }
    std::sort(keyed.begin(), keyed.end());
    std::ranges::copy(unknown, std::ranges::transform(keyed, rows.begin(), [](const auto& entry) {
                                   return entry.second;
                               }).out);
}

} // namespace

std::optional<double> numberIn(const model::Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*integer);
    const auto* number = std::get_if<double>(&cell);
    return number ? std::optional(*number) : std::nullopt;
}

RowOrder orderRows(const model::Table& table, const RowRequest& request, const std::stop_token& stop) {
    RowOrder order{{}, std::vector<double>(table.columns.size()), request.sortColumn, request.descending};
    if (const model::Column* own = request.sortColumn ? nullptr : table.column(table.sortedBy)) {
        order.sortColumn = static_cast<std::size_t>(own - table.columns.data());
        order.descending = true;
    }
    RowFilter filter(table, request.filter);
    order.rows.reserve(table.rowCount);
    for (std::uint32_t row = 0; row < table.rowCount && !stop.stop_requested(); ++row) {
        if (filter.accepts(row))
            order.rows.push_back(row);
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        for (std::size_t at = 0; table.columns[i].bar && at < order.rows.size(); ++at)
            order.largest[i] =
                std::max(order.largest[i], numberIn(table.columns[i].value(order.rows[at])).value_or(0));
    }
    if (request.sortColumn && !stop.stop_requested())
        sortRows(order.rows, table.columns[*request.sortColumn], request.descending);
    return order;
}

} // namespace widgets
