#include "importers/config_check/workbook_reader.h"

#include "importers/config_check/pack_members.h"
#include "importers/config_check/secrets.h"
#include "importers/messages.h"
#include "importers/tables/column_names.h"
#include "importers/tables/xlsx_reader.h"
#include "importers/text_tests.h"

#include <set>

namespace importers::config {
namespace {

namespace sheet = model::config::sheet;
using model::config::Check;
using model::config::Level;
using model::config::SettingRow;
using model::config::TensorRow;
using model::config::Value;

// A sheet's rows, by the titles of its columns.
class CheckSheet {
public:
    explicit CheckSheet(XlsxReader& reader) : m_reader(reader) {
        constexpr int titleRows = 5; // someone may have typed a heading
        for (int row = 0; row < titleRows && !isKnown() && reader.nextRow(); ++row) {
            m_titles.clear();
            for (const std::string& cell : reader.cells())
                m_titles.push_back(snakeCase(cell));
        }
    }

    bool has(std::string_view title) const { return std::ranges::count(m_titles, title) > 0; }
    bool isSummary() const { return has("pass_check"); }
    std::optional<Check> check() const {
        constexpr std::array telling{"bench_env_name", "package",    "tag",
                                     "weight_name",    "bench_para", "bench_stack"};
        const auto* const found =
            std::ranges::find_if(telling, [this](const char* title) { return has(title); });
        return found != telling.end() ? std::optional(Check(found - telling.begin())) : std::nullopt;
    }
    bool isKnown() const { return isSummary() || check(); }

    // These throw the cause for leaving a row out.
    std::string text(std::string_view title) const {
        const auto index = static_cast<std::size_t>(std::ranges::find(m_titles, title) - m_titles.begin());
        if (index == m_titles.size())
            throw MemberFault{
                Messages::tr("the sheet has no column \"%1\"").arg(QLatin1String(title.data()))};
        return index < m_reader.cells().size() ? m_reader.cells()[index] : std::string();
    }
    [[noreturn]] void refuse(const char* title) const {
        throw MemberFault{Messages::tr(R"("%1" is no usable value for column "%2")")
                              .arg(QString::fromStdString(text(title)).left(40), title)};
    }
    int integer(const char* title) const {
        bool valid = false;
        const int number = QByteArray::fromStdString(text(title)).toInt(&valid);
        return valid ? number : (refuse(title), 0);
    }
    template <std::size_t N>
    std::size_t choice(const char* title, const std::array<const char*, N>& names) const {
        const auto* const found = std::ranges::find(names, looseText(halfWidth(text(title))), looseText);
        return found != names.end() ? static_cast<std::size_t>(found - names.begin()) : (refuse(title), 0);
    }
    Level level(const char* title) const { return Level(choice(title, model::config::levelNames)); }

private:
    XlsxReader& m_reader;
    std::vector<std::string> m_titles;
};

std::optional<Value> valueOnSheet(const std::string& name, std::string text,
                                  void (*mask)(const std::string&, Value&)) {
    if (name.empty())
        return std::nullopt;
    const bool truth = text == "TRUE" || text == "FALSE";
    Value value{truth ? Value::Type::Boolean : Value::Type::Text, !truth           ? std::move(text)
                                                                  : text == "TRUE" ? "True"
                                                                                   : "False"};
    mask(name, value);
    return value;
}

SettingRow settingOnSheet(const CheckSheet& row, Check check) {
    const auto name = [&](const char* title) {
        const std::string text = row.text(title);
        return isAnyOf(text, {sheet::envOnlyBench, sheet::envOnlyCmp, sheet::parameterOnlyBench,
                              sheet::parameterOnlyCmp})
                   ? std::string()
                   : text;
    };
    SettingRow setting{.level = row.level("level")};
    if (check == Check::Pip) {
        const auto version = [&](const char* title) {
            return row.text(title) == "None" ? std::nullopt : std::optional(Value{.text = row.text(title)});
        };
        return {name("package"), name("package"), version("bench_version"), version("cmp_version"),
                setting.level};
    }
    const bool env = check == Check::Env;
    setting.benchName = name(env ? "cmp_env_name" : "bench_para");
    setting.cmpName = name(env ? "bench_env_name" : "cmp_para");
    const auto mask = env ? maskVariable : maskParameter;
    setting.bench = valueOnSheet(setting.benchName, row.text(env ? "cmp_value" : "bench_value"), mask);
    setting.cmp = valueOnSheet(setting.cmpName, row.text(env ? "bench_value" : "cmp_value"), mask);
    if (!env) {
        setting.file = row.text("file_name");
        setting.matchedWith = row.text("matched_with");
    }
    return setting;
}

TensorRow tensorOnSheet(const CheckSheet& row, const char* nameTitle) {
    TensorRow tensor{{row.integer("step"), row.integer("rank")},
                     row.text(nameTitle),
                     TensorRow::Match(row.choice("equal", std::array{"true", "false", sheet::weightOnlyBench,
                                                                     sheet::weightOnlyCmp}))};
    for (std::size_t i = 0; i < tensor.relative.size(); ++i) {
        bool valid = false;
        const double relative = QByteArray::fromStdString(row.text(model::config::statisticNames[i] +
                                                                   std::string("_relative_diff")))
                                    .toDouble(&valid);
        tensor.relative[i] = valid ? std::optional(relative) : std::nullopt;
    }
    return tensor;
}

model::config::RandomRow randomCallOnSheet(const CheckSheet& row) {
    const auto side = [&](const char* stack, const char* count) -> std::optional<model::config::RandomCall> {
        if (row.text(stack) == sheet::noStack)
            return std::nullopt;
        model::config::RandomCall call{row.text("op"), {}, row.integer(count)};
        for (const QString& frame : QString::fromStdString(row.text(stack)).remove('\r').split('\n'))
            call.stack.push_back(frame.toStdString());
        return call;
    };
    model::config::RandomRow calls{row.integer("rank"), side("bench_stack", "bench_count"),
                                   side("cmp_stack", "cmp_count")};
    if (!calls.bench && !calls.cmp)
        row.refuse("cmp_stack");
    return calls;
}

void addSheetRow(const CheckSheet& row, model::config::Result& result) {
    if (row.isSummary()) {
        result.levels[row.choice("filename", model::config::checkNames)] = row.level("pass_check");
        return;
    }
    switch (const Check check = *row.check()) {
    case Check::Env: return result.env.push_back(settingOnSheet(row, check));
    case Check::Pip: return result.pip.push_back(settingOnSheet(row, check));
    case Check::Dataset: return result.dataset.push_back(tensorOnSheet(row, "tag"));
    case Check::Weights: return result.weights.push_back(tensorOnSheet(row, "weight_name"));
    case Check::Hyperparameters: return result.hyperparameters.push_back(settingOnSheet(row, check));
    case Check::Random: return result.random.push_back(randomCallOnSheet(row));
    }
}

// The sheet lists a step that cmp never reached as if it lacked every parameter.
void markMissingSteps(std::vector<TensorRow>& weights) {
    std::set<model::config::Moment> shared;
    for (const TensorRow& row : weights) {
        if (row.match != TensorRow::Match::OnlyBench)
            shared.insert(row.moment);
    }
    for (TensorRow& row : weights)
        row.match = shared.contains(row.moment) ? row.match : TensorRow::Match::NoCmpFile;
}

} // namespace

bool isCheckWorkbook(const QString& path) {
    constexpr int firstSheets = 3; // someone may have put notes in front
    for (XlsxReader reader(path); reader.sheetNumber() < firstSheets && reader.nextSheet();) {
        if (const CheckSheet own(reader); own.isSummary() || own.has("bench_env_name"))
            return true;
    }
    return false;
}

model::config::Result readCheckWorkbook(const QString& path, model::Diagnostics& diagnostics,
                                        const std::stop_token& stop) {
    model::config::Result result{.fromWorkbook = true};
    const auto lose = [&](const QString& message, std::int64_t count = 1) {
        result.incomplete = true;
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, message, {}, count));
    };
    XlsxReader reader(path, stop);
    constexpr std::size_t cellBytes = 32;
    PackBudget budget;
    std::set<Check> seen;
    while (!budget.isSpent() && reader.nextSheet()) {
        const CheckSheet rows(reader);
        if (rows.check())
            seen.insert(*rows.check());
        std::int64_t lost = 0;
        QString firstLoss;
        while (rows.isKnown() && !budget.isSpent() && reader.nextRow()) {
            for (const std::string& cell : reader.cells())
                budget.spend(cell.size() + cellBytes);
            try {
                addSheetRow(rows, result);
            } catch (const MemberFault& fault) {
                if (lost++ == 0)
                    firstLoss = Messages::tr("Sheet %1, row %2: a row was dropped because %3.")
                                    .arg(QString::number(reader.sheetNumber()),
                                         QString::number(reader.rowNumber()), fault.cause);
            }
        }
        if (lost > 0)
            lose(firstLoss, lost);
    }
    if (budget.isSpent())
        lose(Messages::tr("The workbook is too large to read whole, so its later rows were left out."));
    if (!reader.damage().isEmpty())
        lose(reader.damage());
    for (const Check check : model::config::checks) {
        if (result.levels[indexOf(check)] && !seen.contains(check))
            lose(Messages::tr("The summary lists the check %1, but no sheet has that check's columns.")
                     .arg(model::config::checkNames[indexOf(check)]));
        else if (!result.levels[indexOf(check)] && seen.contains(check))
            lose(Messages::tr("The summary sheet has no verdict for the check %1.")
                     .arg(model::config::checkNames[indexOf(check)]));
    }
    markMissingSteps(result.weights);
    return result;
}

} // namespace importers::config
