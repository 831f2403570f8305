#include "analysis/config_check/check_sheets.h"

#include <QByteArray>

#include <cmath>

namespace analysis::config {
namespace {

namespace sheet = model::config::sheet;
using model::Cell;
using model::Unit;
using model::config::Check;
using model::config::RandomRow;
using model::config::SettingRow;
using model::config::TensorRow;
using model::config::Value;

// Its rows stay in the result, which the columns keep alive.
template <typename Row>
class SheetOf {
public:
    template <typename Listed>
    SheetOf(std::shared_ptr<const model::config::Result> owner, Check check, const std::vector<Row>& rows,
            Listed listed)
        : m_owner(std::move(owner)),
          m_of(model::config::checkNames[indexOf(check)], listedAmong(rows, listed)) {}

    template <typename Get>
    void add(const std::string& name, Unit unit, Get get) {
        m_of.add(name, name, unit, [owner = m_owner, get](const Row* row) { return std::invoke(get, *row); });
    }
    const model::Table& table() const { return m_of.table; }

private:
    template <typename Listed>
    static std::vector<const Row*> listedAmong(const std::vector<Row>& rows, Listed listed) {
        std::vector<const Row*> kept;
        for (const Row& row : rows) {
            if (listed(row))
                kept.push_back(&row);
        }
        return kept;
    }

    std::shared_ptr<const model::config::Result> m_owner;
    model::TableOf<const Row*> m_of;
};

class SheetWriter {
public:
    SheetWriter(std::shared_ptr<const model::config::Result> result, SheetsFor use)
        : m_result(std::move(result)), m_workbook(use == SheetsFor::Workbook) {}

    model::Table sheetOf(Check check) const {
        switch (check) {
        case Check::Env: return variables();
        case Check::Pip: return packages();
        case Check::Dataset: return tensors(check, m_result->dataset, "tag");
        case Check::Weights: return tensors(check, m_result->weights, "weight_name");
        case Check::Hyperparameters: return parameters();
        case Check::Random: break;
        }
        return randomCalls();
    }

private:
    Unit truthUnit() const { return m_workbook ? Unit::Boolean : Unit::Text; }
    static Cell truth(bool value, bool workbook) {
        return workbook ? Cell{std::int64_t{value ? 1 : 0}} : Cell{value ? "True" : "False"};
    }
    static Cell typed(const Value& value, bool workbook) {
        bool number = value.type == Value::Type::Number;
        const double amount = number ? QByteArray::fromStdString(value.text).toDouble(&number) : 0;
        return value.type == Value::Type::Boolean ? truth(value.text == "True", workbook)
               : number && workbook               ? (std::isnan(amount) ? Cell{} : Cell{amount})
                                                  : asText(value);
    }
    static Cell asText(const Value& value) {
        return value.type == Value::Type::None ? Cell{} : Cell{value.text};
    }
    static std::string orElse(const std::string& name, const char* absent) {
        return name.empty() ? absent : name;
    }

    SheetOf<SettingRow> settings(Check check, const std::vector<SettingRow>& rows) const {
        return {m_result, check, rows, [](const SettingRow& row) { return row.level.has_value(); }};
    }
    static model::Table withLevel(SheetOf<SettingRow>& of) {
        of.add("level", Unit::Text,
               [](const SettingRow& row) { return model::config::levelNames[indexOf(*row.level)]; });
        return of.table();
    }

    model::Table variables() const {
        SheetOf<SettingRow> of = settings(Check::Env, m_result->env);
        const auto firstName = m_workbook ? &SettingRow::cmpName : &SettingRow::benchName;
        const auto secondName = m_workbook ? &SettingRow::benchName : &SettingRow::cmpName;
        const auto valueOf = [workbook = m_workbook](bool cmp) {
            return [workbook, cmp](const SettingRow& row) {
                const std::optional<Value>& value = cmp ? row.cmp : row.bench;
                return value ? typed(*value, workbook) : Cell{};
            };
        };
        of.add("bench_env_name", Unit::Text,
               [=](const SettingRow& row) { return orElse(row.*firstName, sheet::envOnlyCmp); });
        of.add("cmp_env_name", Unit::Text,
               [=](const SettingRow& row) { return orElse(row.*secondName, sheet::envOnlyBench); });
        of.add("bench_value", truthUnit(), valueOf(m_workbook));
        of.add("cmp_value", truthUnit(), valueOf(!m_workbook));
        return withLevel(of);
    }

    model::Table packages() const {
        SheetOf<SettingRow> of = settings(Check::Pip, m_result->pip);
        const auto version = [](const std::optional<Value>& value) {
            return value && value->identity.empty() ? value->text : "None";
        };
        of.add("package", Unit::Text, &SettingRow::benchName);
        of.add(m_workbook ? "bench version" : "bench_version", Unit::Text,
               [=](const SettingRow& row) { return version(row.bench); });
        of.add(m_workbook ? "cmp version" : "cmp_version", Unit::Text,
               [=](const SettingRow& row) { return version(row.cmp); });
        return withLevel(of);
    }

    model::Table parameters() const {
        SheetOf<SettingRow> of = settings(Check::Hyperparameters, m_result->hyperparameters);
        of.add("file_name", Unit::Text, &SettingRow::file);
        of.add("bench_para", Unit::Text,
               [](const SettingRow& row) { return orElse(row.benchName, sheet::parameterOnlyCmp); });
        of.add("cmp_para", Unit::Text,
               [](const SettingRow& row) { return orElse(row.cmpName, sheet::parameterOnlyBench); });
        of.add("bench_value", Unit::Text,
               [](const SettingRow& row) { return row.benchName.empty() ? Cell{} : asText(*row.bench); });
        // Only what msprobe has not paired keeps its type.
        of.add("cmp_value", truthUnit(), [workbook = m_workbook](const SettingRow& row) {
            return row.cmpName.empty()     ? Cell{}
                   : row.benchName.empty() ? typed(*row.cmp, workbook)
                                           : asText(*row.cmp);
        });
        of.add("matched_with", Unit::Text,
               [](const SettingRow& row) { return model::knownText(row.matchedWith); });
        return withLevel(of);
    }

    model::Table tensors(Check check, const std::vector<TensorRow>& rows, const char* nameTitle) const {
        SheetOf<TensorRow> of(m_result, check, rows, [](const TensorRow& row) { return !row.overlooked; });
        of.add("step", Unit::Id, [](const TensorRow& row) { return row.moment.step; });
        of.add("rank", Unit::Id, [](const TensorRow& row) { return row.moment.rank; });
        of.add(nameTitle, Unit::Text, &TensorRow::name);
        of.add("equal", truthUnit(), [check, workbook = m_workbook](const TensorRow& row) {
            if (check == Check::Dataset || row.match <= TensorRow::Match::Unequal)
                return truth(row.match == TensorRow::Match::Equal, workbook);
            return Cell{row.match == TensorRow::Match::OnlyCmp ? sheet::weightOnlyCmp
                                                               : sheet::weightOnlyBench};
        });
        for (std::size_t i = 0; i < model::config::statisticNames.size(); ++i) {
            of.add(model::config::statisticNames[i] + std::string("_relative_diff"), Unit::Number,
                   [i, workbook = m_workbook](const TensorRow& row) {
                       const std::optional<double> relative = row.relative[i];
                       if (!workbook || !relative)
                           return relative ? Cell{std::abs(*relative)} : Cell{};
                       return std::isnan(*relative)   ? Cell{} // as pandas writes them
                              : std::isinf(*relative) ? Cell{*relative > 0 ? "inf" : "-inf"}
                                                      : Cell{*relative + 0.0};
                   });
        }
        return of.table();
    }

    model::Table randomCalls() const {
        SheetOf<RandomRow> of(m_result, Check::Random, m_result->random,
                              [](const RandomRow&) { return true; });
        of.add("op", Unit::Text, [](const RandomRow& row) { return row.any().op; });
        of.add("rank", Unit::Id, &RandomRow::rank);
        of.add("bench_stack", Unit::Text,
               [](const RandomRow& row) { return row.bench ? row.bench->stackText() : sheet::noStack; });
        of.add("cmp_stack", Unit::Text,
               [](const RandomRow& row) { return row.cmp ? row.cmp->stackText() : sheet::noStack; });
        of.add("bench_count", Unit::Count,
               [](const RandomRow& row) { return row.bench ? row.bench->count : 0; });
        of.add("cmp_count", Unit::Count, [](const RandomRow& row) { return row.cmp ? row.cmp->count : 0; });
        of.add("check_result", truthUnit(),
               [workbook = m_workbook](const RandomRow& row) { return truth(row.agrees(), workbook); });
        return of.table();
    }

    std::shared_ptr<const model::config::Result> m_result;
    bool m_workbook;
};

} // namespace

std::vector<model::Table> checkSheets(const std::shared_ptr<const model::config::Result>& result,
                                      SheetsFor use) {
    std::vector<Check> ran;
    std::ranges::copy_if(model::config::checks, std::back_inserter(ran),
                         [&](Check check) { return result->levels[indexOf(check)].has_value(); });
    std::vector<model::Table> sheets;
    if (use == SheetsFor::Workbook) {
        model::TableOf<Check> summary("summary", ran);
        summary.add("filename", "", Unit::Text,
                    [](Check check) { return model::config::checkNames[indexOf(check)]; });
        summary.add("pass_check", "", Unit::Text, [result](Check check) {
            return model::config::levelNames[indexOf(*result->levels[indexOf(check)])];
        });
        sheets.push_back(summary.table);
    }
    for (const Check check : ran)
        sheets.push_back(SheetWriter(result, use).sheetOf(check));
    return sheets;
}

} // namespace analysis::config
