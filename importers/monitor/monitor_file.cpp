#include "importers/monitor/monitor_file.h"

#include "importers/monitor/monitor_finder.h"
#include "importers/tables/column_names.h"
#include "model/string_pool.h"

#include <cfloat>
#include <cmath>
#include <unordered_map>

namespace importers::monitor {
namespace {

using model::monitor::missing;
using model::monitor::Scope;

Scope scopeNamed(std::string_view name) {
    const auto& names = model::monitor::scopeNames;
    if (const auto* found = std::ranges::find(names, name); found != names.end())
        return static_cast<Scope>(found - names.begin());
    if (const std::string plain = snakeCase(halfWidth(name)); plain != name)
        return scopeNamed(plain);
    return name == "actv"             ? Scope::Forward
           : name == "actv_grad"      ? Scope::Backward
           : name == "grad_unreduced" ? Scope::Unreduced
           : name == "grad_reduced"   ? Scope::Reduced
                                      : Scope::Other;
}

// What is finite stays finite, and what is not zero stays so.
float narrowed(double value) {
    if (!std::isfinite(value))
        return std::isnan(value) ? NAN : static_cast<float>(value);
    return value == 0 ? 0.0F
                      : static_cast<float>(
                            std::copysign(std::clamp<double>(std::abs(value), FLT_TRUE_MIN, FLT_MAX), value));
}

class RowReader {
public:
    RowReader(CsvReader& csv, const QString& path, FileRows& rows)
        : m_csv(csv), m_rows(rows), m_step(csv.column({"step"})), m_name(csv.column({"module_name", "name"})),
          m_scope(csv.column({"scope"})), m_stage(csv.column({"vpp_stage"})), m_shape(csv.column({"shape"})),
          m_path(path) {
        const bool newer = m_scope || csv.column({"module_name"});
        if (csv.require(m_step, "step") && csv.require(m_name, newer ? "module_name" : "name") && newer)
            csv.require(m_scope, "scope");
        if (!newer) {
            rows.decimals = 0;
            setScope(parseFileName(path).kind.toStdString());
        }
    }

    void read() {
        if (!std::exchange(m_started, true))
            findStatistics();
        const std::optional<double> step = m_csv.measurement(m_step);
        if (!step || !(*step >= 0 && *step < INT_MAX) || *step != std::floor(*step))
            return m_csv.drop(m_step);
        // The older monitor leaves out the stage of a collective, which moves the cells around the step.
        const bool moved = !m_scope && m_fileScope == Scope::Other &&
                           m_csv.written(m_stage).find_first_not_of("-.0123456789") != std::string_view::npos;
        if (m_csv.written(moved ? m_stage : m_name).empty())
            return m_csv.drop(m_name);
        if (!readValues(moved))
            return;
        m_rows.steps.push_back(static_cast<int>(*step));
        m_rows.tensorOf.push_back(tensor(moved));
    }

    // A number that is cut short may be wrong by any factor, but a count of NaN stays one.
    bool isSafeWithoutLineEnd() {
        const std::string last = looseText(m_csv.header().back());
        return isAnyOf(last, {"dtype", "shape", "nans", "zeros"}) &&
               !m_csv.written({m_csv.header().size() - 1}).empty();
    }

private:
    void setScope(std::string_view name) {
        m_scopeText = name;
        m_fileScope = scopeNamed(name);
        if (m_fileScope == Scope::Other && name != "other" && !name.ends_with("_hook") &&
            m_rows.diagnostics.empty())
            m_rows.diagnostics.push_back(diagnostic(
                model::Severity::Warning, m_path,
                Messages::tr(
                    R"("%1" is no scope of the monitor. Its rows are listed as other tensors, and only checked for NaN and Inf.)")
                    .arg(QString::fromStdString(*m_scopeText).left(40))));
    }

    // Beside the known ones, any column that holds a number.
    void findStatistics() {
        for (std::size_t index = 0; index < m_csv.header().size(); ++index) {
            const std::string id = snakeCase(m_csv.header()[index]);
            if (isAnyOf(looseText(id), {"", "vppstage", "step", "name", "modulename", "scope", "microstep",
                                        "shape", "dtype", "unnamed0", "index"}) ||
                std::ranges::count(m_rows.statistics, id) > 0)
                continue;
            if (!isAnyOf(id, {"norm", "min", "max", "mean", "nans", "zeros"}) &&
                m_csv.numberText({index}, false).empty() && m_csv.written({index}) != "nan")
                continue;
            if (id == "nans")
                m_nans = m_columns.size();
            m_columns.push_back({index});
            m_rows.statistics.push_back(id);
        }
        m_csv.require(m_columns.empty() ? CsvColumn() : m_columns.front(), "norm");
    }

    // False for the placeholder of an argument that is no tensor.
    bool readValues(bool moved) {
        const std::size_t first = m_rows.values.size();
        bool anyNan = false;
        bool anyNumber = false;
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            const std::optional<double> value = m_csv.measurement(!moved   ? m_columns[i]
                                                                  : i == 0 ? m_name
                                                                           : m_columns[i - 1]);
            m_rows.values.push_back(value ? narrowed(*value) : missing);
            anyNan = anyNan || (value && std::isnan(*value));
            anyNumber = anyNumber || (value && !std::isnan(*value));
            if (m_rows.decimals && value)
                countDecimals(std::abs(*value));
        }
        const std::span<float> values = std::span(m_rows.values).subspan(first);
        if (!anyNumber && (!anyNan || m_nans || (m_shape && m_csv.text(m_shape).empty()))) {
            m_rows.values.resize(first);
            if (!anyNan && !m_shape && !m_columns.empty())
                m_csv.drop(m_columns.front());
            return false;
        }
        // Where the tensor is known to be finite, "nan" is a statistic that could not be computed.
        if (anyNan && m_nans && !(values[*m_nans] > 0) &&
            std::ranges::none_of(values, [](float value) { return std::isinf(value); }))
            std::ranges::replace_if(
                values, [](float value) { return std::isnan(value); }, missing);
        return true;
    }

    void countDecimals(double value) {
        constexpr int most = 15;
        for (; *m_rows.decimals < most && value < 1; ++*m_rows.decimals, m_scale *= 10) {
            const double scaled = value * m_scale;
            if (std::abs(scaled - static_cast<double>(std::llrint(scaled))) <= scaled * 1e-7)
                return;
        }
    }

    std::uint32_t tensor(bool moved) {
        if (const std::string_view scope = m_csv.written(m_scope); m_scope && scope != m_scopeText)
            setScope(scope);
        const double stage = moved ? 0 : m_csv.measurement(m_stage).value_or(0);
        const int vppStage = stage > 0 && stage < 1e6 ? static_cast<int>(stage) : 0;
        m_key.assign(1, static_cast<char>(m_fileScope));
        if (vppStage > 0 && !m_scope) // as the newer monitor does itself
            m_key += std::to_string(vppStage) + ':';
        m_key += m_csv.written(moved ? m_stage : m_name);
        const model::StringId id = m_keys.intern(m_key);
        if (id == m_rows.tensors.size())
            m_rows.tensors.push_back({m_key.substr(1), m_fileScope, vppStage});
        return id;
    }

    CsvReader& m_csv;
    FileRows& m_rows;
    CsvColumn m_step, m_name, m_scope, m_stage, m_shape;
    QString m_path;
    Scope m_fileScope = Scope::Other;
    std::vector<CsvColumn> m_columns;
    std::optional<std::size_t> m_nans;
    bool m_started = false;
    double m_scale = 1;
    std::optional<std::string> m_scopeText;
    std::string m_key;
    model::StringPool m_keys;
};

// A new run begins where a tensor comes again at a step that it has had, unless that is a micro-batch.
void findTakes(FileRows& rows) {
    struct Seen {
        int highest = -1;
        int step = -1;
        std::size_t row = 0;
    };
    std::vector<Seen> seen(rows.tensors.size());
    std::unordered_map<std::uint64_t, std::size_t> rowOf; // filled only once rows are out of order
    std::size_t listed = 0;
    std::size_t lastShared = 0;
    const auto keyOf = [&rows](std::size_t row) {
        return std::uint64_t{rows.tensorOf[row]} << 32 | static_cast<std::uint32_t>(rows.steps[row]);
    };
    rows.takes = {0};
    for (std::size_t row = 0; row < rows.steps.size(); ++row) {
        Seen& own = seen[rows.tensorOf[row]];
        const bool shared = isShared(rows.tensors[rows.tensorOf[row]].scope);
        const bool repeats = rows.steps[row] == own.step &&
                             (shared ? own.row + 1 == row && rows.tensors.size() > 1 : lastShared <= own.row);
        if (rows.steps[row] <= own.highest && !repeats) {
            for (; listed < row; ++listed)
                rowOf[keyOf(listed)] = listed;
            if (const auto before = rowOf.find(keyOf(row));
                before != rowOf.end() && before->second >= rows.takes.back())
                rows.takes.push_back(row);
        }
        own = {std::max(own.highest, rows.steps[row]), rows.steps[row], row};
        lastShared = shared ? row : lastShared;
    }
}

} // namespace

FileRows readMonitorFile(const QString& path, std::optional<CsvPlace> from, const std::stop_token& stop) {
    // Each monitor's header holds all three, which ends the search for it at once.
    constexpr std::string_view newer[] = {"vpp_stage", "step", "module_name"};
    constexpr std::string_view either[] = {"vpp_stage", "step", "name", "module_name", "scope", "norm"};
    constexpr std::string_view older[] = {"vpp_stage", "step", "name"};
    std::optional<CsvReader> csv(
        std::in_place, path,
        QStringView(path).mid(path.lastIndexOf('/') + 1).contains(u"_step") ? newer : older, stop);
    if (!csv->usable())
        csv.emplace(path, either, stop);
    FileRows rows;
    RowReader reader(*csv, path, rows);
    if (from)
        csv->goOnAt(*from);
    bool usedUnended = false;
    while (!csv->isUnended() && csv->nextOfGrowingFile()) {
        usedUnended = csv->isUnended() && reader.isSafeWithoutLineEnd();
        if (!csv->isUnended() || usedUnended)
            reader.read();
    }
    if (!usedUnended)
        rows.end = csv->place();
    if (csv->isUnended())
        rows.unfinished = rows.end;
    findTakes(rows);
    std::ranges::copy(csv->diagnostics(), std::back_inserter(rows.diagnostics));
    return rows;
}

} // namespace importers::monitor
