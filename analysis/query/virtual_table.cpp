#include "analysis/query/virtual_table.h"

#include <QByteArray>

#include <sqlite3.h>

#include <cmath>
#include <set>

namespace analysis::query {
namespace {

constexpr std::array<std::pair<model::Unit, std::string_view>, 12> declaredTypes{
    {{model::Unit::Text, "TEXT"},
     {model::Unit::Id, "INTEGER"},
     {model::Unit::Count, "INTEGER count"},
     {model::Unit::Number, "NUMERIC"},
     {model::Unit::Duration, "INTEGER duration"},
     {model::Unit::AxisTime, "INTEGER axis_time"},
     {model::Unit::ClockTime, "INTEGER clock_time"},
     {model::Unit::Share, "NUMERIC share"},
     {model::Unit::Bytes, "INTEGER bytes"},
     {model::Unit::Error, "NUMERIC error"},
     {model::Unit::IdList, "TEXT list"},
     {model::Unit::Boolean, "NUMERIC"}}};

struct OfferedTable {
    SourcePtr source;
    Scans* scans;
};

// What one call of xBestIndex chose: a field and an operator for each argument, and the order.
struct ScanPlan {
    std::vector<std::pair<std::size_t, int>> limits;
    std::vector<Ordering> order;
};

struct ConnectedTable : sqlite3_vtab {
    OfferedTable offered;
    std::vector<ScanPlan> plans;
};

struct OpenScan : sqlite3_vtab_cursor {
    std::unique_ptr<Cursor> cursor;
    std::vector<Wanted> wanted;
    bool onRow = false;

    ConnectedTable& table() const { return *static_cast<ConnectedTable*>(pVtab); }
};

// No exception may pass through SQLite.
template <typename Call>
int sqliteStatusOf(const Call& call) noexcept {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        return SQLITE_NOMEM;
    } catch (...) {
        return SQLITE_ERROR;
    }
}

int connectTable(sqlite3* database, void* offered, int, const char* const*, sqlite3_vtab** table, char**) {
    return sqliteStatusOf([&] {
        const OfferedTable& own = *static_cast<const OfferedTable*>(offered);
        std::vector<std::string> names;
        std::ranges::transform(own.source->fields, std::back_inserter(names), &Field::name);
        names = distinctNames(std::move(names));
        std::string columns;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto* type = std::ranges::find(declaredTypes, own.source->fields[i].unit,
                                                 &std::pair<model::Unit, std::string_view>::first);
            columns.append(i > 0 ? ", " : "").append(quotedName(names[i])).append(" ").append(type->second);
        }
        const int status = sqlite3_declare_vtab(database, ("CREATE TABLE x(" + columns + ')').c_str());
        *table = status == SQLITE_OK ? new ConnectedTable{{}, own, {}} : nullptr;
        return status;
    });
}

int planScan(sqlite3_vtab* connected, sqlite3_index_info* info) {
    return sqliteStatusOf([&] {
        auto& table = *static_cast<ConnectedTable*>(connected);
        const std::vector<Field>& fields = table.offered.source->fields;
        ScanPlan plan;
        auto rows = static_cast<double>(table.offered.source->rowCount);
        for (int i = 0; i < info->nConstraint; ++i) {
            const auto& limit = info->aConstraint[i];
            const bool equal = limit.op == SQLITE_INDEX_CONSTRAINT_EQ;
            const bool bound =
                limit.op == SQLITE_INDEX_CONSTRAINT_LT || limit.op == SQLITE_INDEX_CONSTRAINT_LE ||
                limit.op == SQLITE_INDEX_CONSTRAINT_GT || limit.op == SQLITE_INDEX_CONSTRAINT_GE;
            if (limit.usable == 0 || limit.iColumn < 0 || !(equal || bound))
                continue;
            const Field& field = fields[static_cast<std::size_t>(limit.iColumn)];
            if ((equal ? field.equalShare >= 1 : !field.ranged) ||
                sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") != 0)
                continue;
            rows *= equal ? field.equalShare : field.unit == model::Unit::Id ? 0.8 : 0.1;
            plan.limits.emplace_back(limit.iColumn, limit.op);
            info->aConstraintUsage[i].argvIndex = static_cast<int>(plan.limits.size());
        }
        const std::span order(info->aOrderBy, static_cast<std::size_t>(info->nOrderBy));
        if (std::ranges::all_of(order, [&](const auto& by) {
                return by.iColumn >= 0 && fields[static_cast<std::size_t>(by.iColumn)].ordered;
            })) {
            for (const auto& by : order)
                plan.order.push_back({static_cast<std::size_t>(by.iColumn), by.desc != 0});
            info->orderByConsumed = order.empty() ? 0 : 1;
        }
        info->estimatedCost = rows + 1;
        info->estimatedRows = std::llround(rows) + 1;
        info->idxNum = static_cast<int>(table.plans.size());
        table.plans.push_back(std::move(plan));
        return SQLITE_OK;
    });
}

void narrowWanted(Wanted& wanted, const Field& field, int op, sqlite3_value* value) {
    // Finding the numeric type may convert the value, which SQLite has yet to compare with a text.
    const int type =
        field.unit == model::Unit::Text ? sqlite3_value_type(value) : sqlite3_value_numeric_type(value);
    Wanted bounds;
    model::Cell cell;
    if (type == SQLITE_INTEGER) {
        cell = bounds.low = bounds.high = sqlite3_value_int64(value);
    } else if (type == SQLITE_FLOAT) {
        constexpr double largest = 9.2e18;
        const double number = sqlite3_value_double(value);
        bounds.low = number < -largest ? bounds.low : std::llround(std::floor(std::min(number, largest)));
        bounds.high = number > largest ? bounds.high : std::llround(std::ceil(std::max(number, -largest)));
    } else if (type == SQLITE_TEXT) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
        cell = std::string(text, static_cast<std::size_t>(sqlite3_value_bytes(value)));
    }
    if (op != SQLITE_INDEX_CONSTRAINT_LT && op != SQLITE_INDEX_CONSTRAINT_LE)
        wanted.low = std::max(wanted.low, bounds.low);
    if (op != SQLITE_INDEX_CONSTRAINT_GT && op != SQLITE_INDEX_CONSTRAINT_GE)
        wanted.high = std::min(wanted.high, bounds.high);
    if (op == SQLITE_INDEX_CONSTRAINT_EQ)
        wanted.equal = std::move(cell);
}

int advanceScan(sqlite3_vtab_cursor* open) {
    auto& scan = *static_cast<OpenScan*>(open);
    scan.onRow = scan.cursor->next();
    return SQLITE_OK;
}

int startScan(sqlite3_vtab_cursor* open, int planIndex, const char*, int count, sqlite3_value** values) {
    return sqliteStatusOf([&] {
        auto& scan = *static_cast<OpenScan*>(open);
        const ScanPlan& plan = scan.table().plans[static_cast<std::size_t>(planIndex)];
        const std::vector<Field>& fields = scan.table().offered.source->fields;
        if (scan.table().offered.scans->stop.stop_requested())
            return SQLITE_INTERRUPT;
        scan.wanted.assign(fields.size(), {});
        scan.onRow = false;
        for (int i = 0; i < count; ++i) {
            const auto [field, op] = plan.limits[static_cast<std::size_t>(i)];
            if (sqlite3_value_type(values[i]) == SQLITE_NULL)
                return SQLITE_OK;
            narrowWanted(scan.wanted[field], fields[field], op, values[i]);
        }
        scan.cursor->start(scan.wanted, plan.order);
        return advanceScan(open);
    });
}

int readScanned(sqlite3_vtab_cursor* open, sqlite3_context* result, int field) {
    return sqliteStatusOf([&] {
        const auto& scan = *static_cast<OpenScan*>(open);
        const Value value = scan.cursor->value(static_cast<std::size_t>(field));
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            sqlite3_result_int64(result, *integer);
        else if (const auto* text = std::get_if<std::string_view>(&value))
            sqlite3_result_text64(result, text->data(), text->size(),
                                  scan.table().offered.source->textsLast ? SQLITE_STATIC : SQLITE_TRANSIENT,
                                  SQLITE_UTF8);
        else if (const auto* number = std::get_if<double>(&value)) // SQLite would make NaN unknown
            std::isnan(*number) ? sqlite3_result_text(result, "NaN", -1, SQLITE_STATIC)
                                : sqlite3_result_double(result, *number);
        return SQLITE_OK;
    });
}

// Without xCreate, the module's name is its one table's.
const sqlite3_module sourceModule{
    .xConnect = connectTable,
    .xBestIndex = planScan,
    .xDisconnect =
        [](sqlite3_vtab* table) {
            delete static_cast<ConnectedTable*>(table);
            return SQLITE_OK;
        },
    .xOpen =
        [](sqlite3_vtab* table, sqlite3_vtab_cursor** open) {
            return sqliteStatusOf([&] {
                *open = new OpenScan{{}, static_cast<ConnectedTable*>(table)->offered.source->open()};
                return SQLITE_OK;
            });
        },
    .xClose =
        [](sqlite3_vtab_cursor* open) {
            const std::unique_ptr<OpenScan> scan(static_cast<OpenScan*>(open));
            scan->table().offered.scans->rowsVisited += scan->cursor->visited;
            return SQLITE_OK;
        },
    .xFilter = startScan,
    .xNext = advanceScan,
    .xEof = [](sqlite3_vtab_cursor* open) { return static_cast<OpenScan*>(open)->onRow ? 0 : 1; },
    .xColumn = readScanned,
    .xRowid =
        [](sqlite3_vtab_cursor* open, sqlite3_int64* id) {
            *id = static_cast<OpenScan*>(open)->cursor->rowId();
            return SQLITE_OK;
        }};

} // namespace

void offerTable(sqlite3* database, const std::string& name, SourcePtr source, Scans& scans) {
    sqlite3_create_module_v2(database, name.c_str(), &sourceModule,
                             new OfferedTable{std::move(source), &scans},
                             [](void* offered) { delete static_cast<OfferedTable*>(offered); });
}

std::optional<model::Unit> unitOfDeclaredType(const char* type) {
    for (const auto& [unit, name] : declaredTypes) {
        if (type && name == type)
            return unit;
    }
    return std::nullopt;
}

std::vector<std::string> distinctNames(std::vector<std::string> names) {
    std::set<QByteArray> taken;
    for (std::string& name : names) {
        const std::string stem = name.empty() ? "column" : name;
        name = stem;
        for (int number = 2; !taken.insert(QByteArray::fromStdString(name).toLower()).second; ++number)
            name = stem + '_' + std::to_string(number);
    }
    return names;
}

std::string quotedName(const std::string& name) {
    return '"' + QByteArray::fromStdString(name).replace('"', "\"\"").toStdString() + '"';
}

} // namespace analysis::query
