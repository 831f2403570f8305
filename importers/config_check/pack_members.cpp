#include "importers/config_check/pack_members.h"

#include "importers/config_check/secrets.h"
#include "importers/io/lenient_json.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"
#include "model/dump.h"

#include <charconv>
#include <unordered_map>

namespace importers::config {
namespace {

using model::config::Check;
using model::config::Entry;
using model::config::Settings;
using model::config::Value;

constexpr int deepestPackValue = 32;
constexpr std::size_t packEntryBytes = 128;

// Python writes NaN and Infinity as bare words.
std::optional<double> packNumber(const JsonToken& token) {
    if (token.type != JsonType::Number && token.type != JsonType::Word)
        return std::nullopt;
    const std::string text = token.text();
    double number = 0;
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc() && read.ptr == text.data() + text.size() ? std::optional(number)
                                                                           : std::nullopt;
}

// As in Python's dict, a name keeps its first place and its last value.
template <typename T>
class LastOfEachName {
public:
    T& operator[](const std::string& name) {
        const auto place = m_places.emplace(name, items.size());
        if (place.second)
            items.emplace_back(name, T());
        return items[place.first->second].second;
    }

    std::vector<std::pair<std::string, T>> items;

private:
    std::unordered_map<std::string, std::size_t> m_places;
};

// Thrown to leave a member out.
[[noreturn]] void refuseMember(const QString& cause) {
    throw MemberFault{cause};
}

class MemberParser {
public:
    explicit MemberParser(PackBudget& budget) : m_budget(budget) {}

    Settings settings(const JsonMembers& members, void (*mask)(const std::string&, Value&)) {
        LastOfEachName<Value> all;
        for (const JsonMember& member : members) {
            const std::string name = member.key.text();
            spend(name.size());
            mask(name, all[name] = value(member.value, 0));
        }
        return std::move(all.items);
    }

    Settings packages(std::string_view text) {
        LastOfEachName<Value> all;
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
            const QByteArray line = QByteArray(text.data() + start, qsizetype(end - start)).trimmed();
            start = end + 1;
            if (line.isEmpty())
                continue;
            spend(0);
            // msprobe takes the version to be empty unless the line has exactly one sign.
            const QString whole = QString::fromUtf8(line);
            Value version{.text = whole.section('=', 1).remove('=').toStdString()};
            version.identity = whole.count('=') == 1 && !version.text.empty() ? "" : "=";
            const std::string name = whole.section('=', 0, 0).toStdString();
            Value shownName{.text = name};
            maskParameter({}, shownName); // "pip freeze" lists addresses
            all[shownName.text] = version;
        }
        return std::move(all.items);
    }

    // `pathBytes` is the length of the dotted name that a comparison will give each.
    std::vector<Entry> entries(const JsonMembers& members, int depth, std::size_t pathBytes) {
        std::vector<Entry> all;
        all.reserve(members.size());
        for (const JsonMember& member : members) {
            Entry& entry = all.emplace_back(Entry{member.key.text()});
            spend(pathBytes + entry.name.size());
            if (member.value.type != JsonType::Object)
                continue;
            const JsonMembers inner = inside(member.value, depth);
            entry.statistics = statistics(inner);
            entry.isGroup = !entry.statistics;
            if (entry.isGroup)
                entry.parts = entries(inner, depth + 1, pathBytes + entry.name.size());
        }
        return all;
    }

    std::vector<Entry> weights(const JsonMembers& members) {
        std::vector<Entry> all = entries(members, 0, 0);
        for (const Entry& entry : all) {
            if (!entry.statistics)
                refuseMember(Messages::tr("the parameter %1 lacks one of max, min, mean and norm")
                                 .arg(QString::fromStdString(entry.name).left(200)));
        }
        return all;
    }

    std::vector<model::config::RandomCall> randomCalls(const JsonMembers& members) {
        std::vector<model::config::RandomCall> calls;
        for (const JsonMember& op : members) {
            for (const JsonMember& site : inside(op.value, 0)) {
                const JsonMembers fields = inside(site.value, 0);
                const std::optional<std::int64_t> count = memberOf(fields, "count").integer();
                if (!count || memberOf(fields, "stack").type != JsonType::Array)
                    refuseMember(Messages::tr("a call of %1 lacks its count or its stack")
                                     .arg(QString::fromStdString(op.key.text()).left(200)));
                spend(op.key.raw.size());
                calls.push_back({op.key.text(), {}, *count});
                for (const JsonMember& frame : inside(memberOf(fields, "stack"), 0)) {
                    spend(0);
                    calls.back().stack.push_back(frame.value.text());
                }
            }
        }
        return calls;
    }

private:
    void spend(std::size_t bytes) {
        if (!m_budget.spend(packEntryBytes + bytes))
            refuseMember({});
    }

    static JsonMembers inside(const JsonToken& token, int depth) {
        if (depth > deepestPackValue)
            refuseMember(Messages::tr("it is nested more than %1 levels deep").arg(deepestPackValue));
        if (token.type != JsonType::Object && token.type != JsonType::Array)
            refuseMember(Messages::tr("it has a single value where a list belongs"));
        return LenientJson::membersOf(token.raw);
    }

    static std::optional<model::config::Statistics> statistics(const JsonMembers& members) {
        model::config::Statistics all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::optional<double> number =
                packNumber(memberOf(members, model::config::statisticNames[i]));
            if (!number || members.size() != all.size())
                return std::nullopt;
            all[i] = *number;
        }
        return all;
    }

    Value value(const JsonToken& token, int depth) {
        if (token.type == JsonType::Object || token.type == JsonType::Array)
            return compound(token, depth);
        if (!token)
            return {Value::Type::None, "None"};
        const std::string text = token.text();
        if (token.type == JsonType::Word && (text == "true" || text == "false"))
            return {Value::Type::Boolean, text == "true" ? "True" : "False"};
        if (token.type == JsonType::Number && text.find_first_of(".eE") == std::string::npos)
            return {Value::Type::Number, text};
        const std::optional<double> number = packNumber(token);
        return number ? Value{Value::Type::Number, model::pythonText(*number)}
                      : Value{Value::Type::Text, text};
    }

    // Inside one, Python takes 1, 1.0 and True for the same, and the order of keys does not count.
    Value compound(const JsonToken& token, int depth) {
        const bool object = token.type == JsonType::Object;
        std::string text;
        std::vector<std::string> identities;
        for (const JsonMember& member : inside(token, depth)) {
            const Value item = value(member.value, depth + 1);
            const std::string key = object ? '\'' + member.key.text() + "': " : "";
            const std::string shown = item.type == Value::Type::Text ? '\'' + item.text + '\'' : item.text;
            spend(key.size() + shown.size());
            text.append(identities.empty() ? "" : ", ").append(key).append(shown);
            identities.push_back(key + (item.type == Value::Type::Compound ? item.identity
                                        : shown == "True"                  ? "1"
                                        : shown == "False"                 ? "0"
                                        : shown.ends_with(".0")            ? shown.substr(0, shown.size() - 2)
                                                                           : shown));
        }
        if (object)
            std::ranges::sort(identities);
        std::string identity = object ? "{" : "[";
        for (const std::string& part : identities)
            identity.append(part).push_back('\0');
        return {Value::Type::Compound, object ? '{' + text + '}' : '[' + text + ']', identity + ']'};
    }

    PackBudget& m_budget;
};

JsonMembers wholePackObject(std::string_view text) {
    LenientJson json(text);
    JsonMembers members;
    if (json.afterSpace(0) == text.size())
        refuseMember(Messages::tr("it is empty"));
    if (json.peek() != '{')
        refuseMember(Messages::tr("it does not start with {, as a JSON object does"));
    if (!json.value(0, &members))
        throw MemberFault{Messages::tr("its JSON is cut short or damaged"), json.position()};
    if (json.afterSpace(json.position()) < text.size())
        throw MemberFault{Messages::tr("more text follows its JSON object"), json.position()};
    return members;
}

} // namespace

std::optional<MemberName> memberNamed(const QString& name) {
    if (name == "env" || name == "pip")
        return MemberName{name == "env" ? Check::Env : Check::Pip};
    for (std::size_t file = 0; file < model::config::hyperparameterFiles.size(); ++file) {
        if (name == QString("hyperparameters/") + model::config::hyperparameterFiles[file])
            return MemberName{Check::Hyperparameters, {}, file};
    }
    if (const std::optional<int> rank = numberInName(R"(^random/rank(\d{1,9})\.json$)", name))
        return MemberName{Check::Random, {0, *rank}};
    const QRegularExpressionMatch match =
        matchName(R"(^(dataset|weight)s?/step(\d{1,9})/rank(\d{1,9})/\1\.json$)", name);
    if (!match.hasMatch())
        return std::nullopt;
    return MemberName{match.captured(1) == "dataset" ? Check::Dataset : Check::Weights,
                      {match.captured(2).toInt(), match.captured(3).toInt()}};
}

std::optional<MemberFault> addMember(model::config::Pack& pack, const MemberName& name, std::string_view text,
                                     PackBudget& budget) {
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    MemberParser parser(budget);
    try {
        if (!budget.spend(text.size()))
            refuseMember({});
        const JsonMembers members = name.check == Check::Pip ? JsonMembers() : wholePackObject(text);
        switch (name.check) {
        case Check::Env: pack.env = parser.settings(members, maskVariable); break;
        case Check::Pip: pack.pip = parser.packages(text); break;
        case Check::Dataset: pack.dataset[name.moment] = parser.entries(members, 0, 0); break;
        case Check::Weights: pack.weights[name.moment] = parser.weights(members); break;
        case Check::Hyperparameters:
            pack.hyperparameters[name.file] = parser.settings(members, maskParameter);
            break;
        case Check::Random: pack.random[name.moment.rank] = parser.randomCalls(members); break;
        }
    } catch (const MemberFault& fault) {
        return fault;
    }
    return std::nullopt;
}

} // namespace importers::config
