// Any Table as a source. SQLite indexes no virtual table, so a join looks its rows up in an index made here.
#include "analysis/query/sources.h"

#include <QByteArray>

#include <cmath>

namespace analysis::query {
namespace {

// Alike for all values that SQLite may find equal, such as 1, 1.0 and '1'.
std::size_t lookupKeyOf(const model::Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) {
        bool isNumber = false;
        const double number = QByteArrayView(*text).toDouble(&isNumber);
        return isNumber ? lookupKeyOf(number) : std::hash<std::string>()(*text);
    }
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return lookupKeyOf(static_cast<double>(*integer));
    const auto* number = std::get_if<double>(&cell);
    return number && !std::isnan(*number) ? std::hash<double>()(*number) : 0;
}

class BridgedCursor final : public Cursor {
public:
    explicit BridgedCursor(const model::Table& table) : m_table(table) {}

    void start(const std::vector<Wanted>& wanted, const std::vector<Ordering>&) override {
        m_found.reset();
        m_next = 0;
        for (std::size_t field = 0; field < wanted.size(); ++field) {
            if (wanted[field].equal.index() == 0)
                continue;
            const std::vector<Keyed>& index = indexOn(field);
            const std::size_t key = lookupKeyOf(wanted[field].equal);
            const std::span found(std::ranges::lower_bound(index, key, {}, &Keyed::first),
                                  std::ranges::upper_bound(index, key, {}, &Keyed::first));
            if (!m_found || found.size() < m_found->size())
                m_found = found;
        }
    }

    bool next() override {
        if (m_next == (m_found ? m_found->size() : m_table.rowCount))
            return false;
        m_row = m_found ? (*m_found)[m_next].second : m_next;
        ++m_next;
        ++visited;
        return true;
    }

    Value value(std::size_t field) override {
        m_cell = m_table.columns[field].value(m_row);
        return std::visit([](const auto& own) { return Value{own}; }, m_cell);
    }

    std::int64_t rowId() const override { return static_cast<std::int64_t>(m_row) + 1; }

private:
    using Keyed = std::pair<std::size_t, std::size_t>; // and its row

    const std::vector<Keyed>& indexOn(std::size_t field) {
        std::vector<Keyed>& index = m_indexes[field];
        if (index.empty()) {
            index.reserve(m_table.rowCount);
            for (std::size_t row = 0; row < m_table.rowCount; ++row)
                index.emplace_back(lookupKeyOf(m_table.columns[field].value(row)), row);
            std::ranges::sort(index);
            visited += std::ssize(index);
        }
        return index;
    }

    const model::Table& m_table;
    std::map<std::size_t, std::vector<Keyed>> m_indexes;
    std::optional<std::span<const Keyed>> m_found;
    std::size_t m_next = 0;
    std::size_t m_row = 0;
    model::Cell m_cell;
};

class BridgedSource final : public Source {
public:
    explicit BridgedSource(model::Table table) : m_table(std::move(table)) {
        rowCount = m_table.rowCount;
        textsLast = false;
        for (const model::Column& column : m_table.columns) {
            const bool names = column.unit == model::Unit::Text || column.unit == model::Unit::Id;
            fields.push_back({column.id, column.unit, names ? 0.05 : 1});
        }
    }

    std::unique_ptr<Cursor> open() const override { return std::make_unique<BridgedCursor>(m_table); }

private:
    model::Table m_table;
};

} // namespace

SourcePtr tableSource(model::Table table, const std::shared_ptr<SliceIds>& ids) {
    if (table.evidence)
        table.columns.push_back(
            {"slice_id", {}, model::Unit::Id, [ids, of = table.evidence](std::size_t row) {
                 const model::SliceRef slice = of(row);
                 return slice ? model::Cell{ids->baseOf(slice.rank) + slice.id} : model::Cell{};
             }});
    return std::make_shared<const BridgedSource>(std::move(table));
}

} // namespace analysis::query
