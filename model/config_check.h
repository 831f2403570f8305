// What a job's configuration pack holds, and the rows of a comparison of two.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace model::config {

// In the order of msprobe's sheets.
enum class Check : std::uint8_t { Env, Pip, Dataset, Weights, Hyperparameters, Random };
inline constexpr std::array checks{
    Check::Env, Check::Pip, Check::Dataset, Check::Weights, Check::Hyperparameters, Check::Random};
// Also those of the pack's members and of the sheets.
inline constexpr std::array checkNames{"env", "pip", "dataset", "weights", "hyperparameters", "random"};

enum class Level : std::uint8_t { Pass, Warning, Error };
inline constexpr std::array levelNames{"pass", "warning", "error"};

template <typename Enum>
constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr const char* secretMask = "••••••";

// The text of a secret is masked when it is read, so nothing downstream can show it.
struct Value {
    enum class Type : std::uint8_t { Text, Number, Boolean, None, Compound };

    Type type = Type::Text;
    std::string text;       // as Python prints it
    std::string identity;   // what counts for equality where the text does not; never to be shown
    bool isDefault = false; // the variable is unset, and this is what msprobe assumes

    const std::string& compared() const { return identity.empty() ? text : identity; }
};

// In the order of the file, and each name once.
using Settings = std::vector<std::pair<std::string, Value>>;

inline constexpr std::array statisticNames{"max", "min", "mean", "norm"};
using Statistics = std::array<double, statisticNames.size()>;

// A parameter, or a part of the model's inputs. With neither statistics nor parts, it is no tensor.
struct Entry {
    std::string name;
    std::optional<Statistics> statistics;
    bool isGroup = false;
    std::vector<Entry> parts;
};

struct Moment {
    int step = 0; // counts forward calls
    int rank = 0;

    bool operator==(const Moment&) const = default;
    bool operator<(const Moment& other) const {
        return step != other.step ? step < other.step : rank < other.rank;
    }
};

using Snapshots = std::map<Moment, std::vector<Entry>>;

struct RandomCall {
    std::string op;
    std::vector<std::string> stack; // outermost first
    std::int64_t count = 0;

    std::string stackText() const {
        std::string text;
        for (const std::string& frame : stack)
            text.append(text.empty() ? "" : "\n").append(frame);
        return text;
    }
};

inline constexpr std::array hyperparameterFiles{"hyperparameters_static.json",
                                                "hyperparameters_dynamic.json"};

struct Pack {
    std::string path;
    std::optional<Settings> env;
    std::optional<Settings> pip;
    std::array<std::optional<Settings>, hyperparameterFiles.size()> hyperparameters;
    Snapshots dataset;
    Snapshots weights;
    std::map<int, std::vector<RandomCall>> random; // by rank
    bool incomplete = false;                       // some of it could not be read

    bool has(Check check) const {
        return std::array{env.has_value(),
                          pip.has_value(),
                          !dataset.empty(),
                          !weights.empty(),
                          hyperparameters[0] || hyperparameters[1],
                          !random.empty()}[indexOf(check)];
    }
    bool isEmpty() const {
        for (const Check check : checks) {
            if (has(check))
                return false;
        }
        return true;
    }
    // By msprobe's rule.
    bool isNpu() const {
        for (std::size_t i = 0; env && i < env->size(); ++i) {
            if ((*env)[i].first.find("ASCEND") != std::string::npos)
                return true;
        }
        return false;
    }
};

// Each side is the one that it says, also where msprobe swaps them.
struct SettingRow {
    std::string benchName; // empty where that side has no such setting, as far as msprobe sees
    std::string cmpName;
    std::optional<Value> bench;
    std::optional<Value> cmp;
    std::optional<Level> level; // none for what msprobe overlooks
    std::string file;           // these two only for a hyperparameter
    std::string matchedWith;
    bool mispaired = false; // one of the two names is on both sides
};

struct TensorRow {
    enum class Match : std::uint8_t { Equal, Unequal, OnlyBench, OnlyCmp, NoBenchFile, NoCmpFile };

    Moment moment;
    std::string name;
    Match match = Match::Equal;
    bool overlooked = false;                                           // msprobe has no such row
    std::array<std::optional<double>, statisticNames.size()> relative; // signed like bench, as in msprobe
    std::optional<Statistics> bench;                                   // a workbook has neither
    std::optional<Statistics> cmp;
};

struct RandomRow {
    int rank = 0;
    std::optional<RandomCall> bench; // at least one is there
    std::optional<RandomCall> cmp;

    const RandomCall& any() const { return bench ? *bench : *cmp; }
    bool agrees() const { return bench && cmp && bench->count == cmp->count; }
};

struct Result {
    std::array<std::optional<Level>, checks.size()> levels; // none for a check that could not run
    std::vector<SettingRow> env;
    std::vector<SettingRow> pip;
    std::vector<SettingRow> hyperparameters;
    std::vector<TensorRow> dataset;
    std::vector<TensorRow> weights;
    std::vector<RandomRow> random;
    bool fromWorkbook = false;
    bool acrossPlatforms = false;
    bool incomplete = false;

    // A member or folder that only one of the packs has.
    struct Gap {
        Check check = Check::Env;
        std::string member;
        bool inBench = false;
    };
    std::vector<Gap> gaps;
};

// What msprobe's sheets put in place of what a side lacks.
namespace sheet {
constexpr const char* envOnlyBench = "only bench has this env";
constexpr const char* envOnlyCmp = "only cmp has this env";
constexpr const char* parameterOnlyBench = "Only in benchmark";
constexpr const char* parameterOnlyCmp = "Only in comparison";
constexpr const char* weightOnlyBench = "only bench have";
constexpr const char* weightOnlyCmp = "only cmp have";
constexpr const char* noStack = "no match stack";
} // namespace sheet

} // namespace model::config
