#include "importers/msprobe/entry_reader.h"

#include "importers/msprobe/call_names.h"
#include "importers/text_tests.h"

#include <cmath>
#include <cstdio>

#include <zlib.h>

namespace importers::msprobe {
namespace {

using model::Statistic;
using model::ValueKind;
using Item = LenientJson::Next;

constexpr std::array<std::string_view, 5> entryParts{"input_args", "input_kwargs", "input", "parameters",
                                                     "output"};
constexpr int parametersPart = 3;
constexpr int outputPart = 4;

// A JSON list of integers as Python prints it: "[4, None]". Other tools write 4.0 or "4".
void writePythonList(std::string_view raw, std::string& out) {
    out.clear();
    for (const char character : raw) {
        if (isJsonSpace(character) || character == '"')
            continue;
        if ((character == ',' || character == ']') && out.ends_with(".0"))
            out.resize(out.size() - 2);
        out += character;
        if (character == ',')
            out += ' ';
        else if (character == 'l' && out.ends_with("null"))
            out.replace(out.size() - 4, 4, "None");
    }
}

std::string crcText(std::string_view text) {
    std::array<char, 9> digits{};
    std::snprintf(digits.data(), digits.size(), "%08lx",
                  crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
    return digits.data();
}

// Other tools do not keep 9 and 9.0 apart.
Statistic asDeclared(Statistic statistic, std::string_view type) {
    constexpr double exactUpTo = 0x1p53;
    const double number = statistic.number().value_or(NAN);
    if (statistic.kind == Statistic::Kind::Integer && type == "float")
        return Statistic::of(number);
    if (statistic.kind == Statistic::Kind::Float && type == "int" && std::abs(number) <= exactUpTo &&
        number == std::trunc(number))
        return {Statistic::Kind::Integer, static_cast<std::int64_t>(number)};
    return statistic;
}

std::string_view classOf(const JsonToken& token, Statistic::Kind kind) {
    constexpr std::array<std::string_view, 5> classes{"<class 'NoneType'>", "<class 'float'>",
                                                      "<class 'int'>", "<class 'bool'>", "<class 'str'>"};
    return token.type == JsonType::Array    ? "<class 'list'>"
           : token.type == JsonType::Object ? "<class 'dict'>"
                                            : classes[static_cast<std::size_t>(kind)];
}

} // namespace

bool isEntryPart(std::string_view key) {
    return std::ranges::find(entryParts, key) != entryParts.end();
}

std::optional<Statistic> statisticOfWord(std::string_view word) {
    const std::string lower = lowerAscii(word);
    if (isAnyOf(lower, {"true", "false"}))
        return Statistic{Statistic::Kind::Bool, lower == "true" ? 1 : 0};
    if (isAnyOf(lower, {"infinity", "inf", "-infinity", "-inf"}))
        return Statistic::of(lower.front() == '-' ? -INFINITY : INFINITY);
    if (lower == "nan")
        return Statistic::of(NAN);
    return std::nullopt;
}

struct EntryReader::Leaf {
    JsonToken type, dtype, shape, requiresGrad, checksum, file, value, groupRanks, classType, tensor;
    std::array<JsonToken, 4> statistics;

    explicit Leaf(const JsonMembers& members) {
        for (const JsonMember& member : members) {
            if (JsonToken* field = fieldNamed(member.key.raw))
                *field = member.value;
        }
    }

    JsonToken* fieldNamed(std::string_view key) {
        return spells(key, "type")            ? &type
               : spells(key, "dtype")         ? &dtype
               : spells(key, "shape")         ? &shape
               : spells(key, "Max")           ? &statistics.at(0)
               : spells(key, "Min")           ? &statistics.at(1)
               : spells(key, "Mean")          ? &statistics.at(2)
               : spells(key, "Norm")          ? &statistics.at(3)
               : spells(key, "requires_grad") ? &requiresGrad
               : spells(key, "value")         ? &value
               : spells(key, "md5")           ? &checksum
               : spells(key, "data_name")     ? &file
               : spells(key, "group_ranks")   ? &groupRanks
               : spells(key, "class_type")    ? &classType
               : spells(key, "tensor")        ? &tensor
                                              : nullptr;
    }
};

bool EntryReader::read(LenientJson& json) {
    m_found.clear();
    // At level debug, an entry is one saved value.
    const bool saved = m_dump.strings[m_dump.calls.back().name].ends_with(".debug");
    m_path = entryParts[m_part = outputPart];
    if (!(saved ? readTree(json, 1) : json.enter('{') && readParts(json)) || json.ranOut())
        return false;
    for (int part = 0; part <= outputPart; ++part) {
        for (auto& [own, value] : m_found) {
            if (own != part)
                continue;
            value.call = static_cast<std::uint32_t>(m_dump.calls.size() - 1);
            value.role = part == outputPart       ? model::ValueRole::Output
                         : part == parametersPart ? model::ValueRole::Parameter
                                                  : model::ValueRole::Input;
            m_dump.values.push_back(value);
        }
    }
    m_dump.calls.back().endValue = static_cast<std::uint32_t>(m_dump.values.size());
    return true;
}

bool EntryReader::readParts(LenientJson& json) {
    const bool gradients = m_dump.calls.back().pass == model::Pass::Gradients;
    for (bool first = true;; first = false) {
        if (const Item next = json.nextItem('}', first); next != Item::Item)
            return next == Item::End;
        const std::optional<JsonToken> key = json.key();
        if (!key)
            return false;
        m_part = gradients ? outputPart
                           : static_cast<int>(std::ranges::find(entryParts, key->raw) - entryParts.begin());
        if ((gradients || m_part > outputPart) && isCallName(key->raw)) // the entry has lost its brace
            return false;
        m_path = m_part < parametersPart ? "input" : key->text(m_scratch);
        const char opening = json.peek();
        const bool whole = m_part > outputPart || (opening != '[' && opening != '{')
                               ? json.value(1).has_value()
                           : opening == '[' ? readList(json, 1, !gradients)
                                            : readTree(json, 1);
        if (!whole)
            return false;
    }
}

bool EntryReader::readList(LenientJson& json, int depth, bool indexFirst) {
    json.enter('[');
    const std::size_t stem = m_path.size();
    for (int index = 0;; ++index) {
        if (const Item next = json.nextItem(']', index == 0); next != Item::Item)
            return next == Item::End;
        if (index > 0 || indexFirst)
            m_path.append(1, '.').append(std::to_string(index));
        if (depth >= LenientJson::maxDepth || !readTree(json, depth + 1))
            return false;
        m_path.resize(stem);
    }
}

bool EntryReader::readTree(LenientJson& json, int depth) {
    if (json.peek() == '[')
        return readList(json, depth, true);
    m_members.clear();
    const std::optional<JsonToken> whole = json.value(depth, &m_members, false);
    if (!whole)
        return false;
    Leaf leaf(m_members);
    if (whole->type != JsonType::Object)
        leaf.value = *whole;
    // A user's own key "type" holds an object.
    if (whole->type != JsonType::Object || leaf.type.type == JsonType::String) {
        addLeaf(leaf);
        return true;
    }
    if (leaf.classType.type == JsonType::String && leaf.tensor) { // a point-to-point operation
        LenientJson inner(leaf.tensor.raw);
        return readTree(inner, depth + 1);
    }
    LenientJson inner(whole->raw);
    inner.enter('{');
    const std::size_t stem = m_path.size();
    for (bool first = true; inner.nextItem('}', first) == Item::Item; first = false) {
        m_path.append(1, '.').append(inner.key().value_or(JsonToken{}).text(m_scratch));
        if (!readTree(inner, depth + 1))
            return false;
        m_path.resize(stem);
    }
    return true;
}

// Python writes the numbers that JSON lacks as bare words, and other tools put those words in quotes.
Statistic EntryReader::statisticIn(const JsonToken& token, bool wordsInQuotes) {
    if (!token)
        return {};
    if (token.type == JsonType::Number || (wordsInQuotes && token.type == JsonType::String)) {
        if (const std::optional<std::int64_t> integer =
                token.raw.size() < 3 || token.raw[1] != '.' ? token.integer() : std::nullopt)
            return {Statistic::Kind::Integer, *integer};
        if (const std::optional<double> number = token.finiteNumber())
            return Statistic::of(*number);
    }
    if (token.type == JsonType::Word || (wordsInQuotes && token.type == JsonType::String)) {
        if (const std::optional<Statistic> statistic = statisticOfWord(token.raw))
            return *statistic;
    }
    if (token.type != JsonType::Array)
        return {Statistic::Kind::Text, intern(token)};
    writePythonList(token.raw, m_scratch);
    return {Statistic::Kind::Text, m_dump.strings.intern(m_scratch)};
}

void EntryReader::addLeaf(const Leaf& leaf) {
    model::DumpValue value{.path = m_dump.strings.intern(m_path)};
    if (leaf.dtype)
        describeTensor(leaf, value);
    else if (leaf.type || leaf.value)
        describeOther(leaf, value);
    else
        value.dtype = value.shape = m_dump.strings.intern("None");
    if (const std::string_view file = leaf.file.text(m_scratch);
        leaf.file.type == JsonType::String && file != "-1") {
        const bool refused = file.find_first_of("/\\") != std::string_view::npos;
        refusedFiles += refused ? 1 : 0;
        value.file = refused ? 0 : m_dump.strings.intern(file);
    }
    m_found.emplace_back(m_part, value);
}

void EntryReader::describeTensor(const Leaf& leaf, model::DumpValue& value) {
    value.kind = ValueKind::Tensor;
    value.dtype = intern(leaf.dtype);
    writePythonList(leaf.shape ? leaf.shape.raw : "None", m_scratch);
    value.shape = m_dump.strings.intern(m_scratch);
    for (const model::Stat stat : model::allStats)
        value.set(stat, statisticIn(leaf.statistics[static_cast<std::size_t>(stat)], true));
    if (leaf.requiresGrad)
        value.gradient = leaf.requiresGrad.raw.starts_with('t') || leaf.requiresGrad.raw.starts_with('T')
                             ? model::Gradient::Required
                             : model::Gradient::NotRequired;
    if (leaf.checksum)
        value.checksum = intern(leaf.checksum);
    sawChecksum = sawChecksum || leaf.checksum;
    sawStatistic = sawStatistic || leaf.statistics[0];
    sawMindSpore = sawMindSpore || leaf.type.raw.starts_with("mindspore");
}

void EntryReader::describeOther(const Leaf& leaf, model::DumpValue& value) {
    model::StringPool& strings = m_dump.strings;
    const std::string_view type = leaf.type.raw;
    const bool isPeer = isAnyOf(std::string_view(m_path).substr(m_path.rfind('.') + 1),
                                {"src", "dst", "group_src", "group_dst"});
    const bool isGroup = type == "torch.ProcessGroup";
    Statistic statistic = asDeclared(
        statisticIn(isGroup ? leaf.groupRanks : leaf.value, type == "int" || type == "float"), type);
    const std::string text = leaf.value || isGroup ? model::pythonText(statistic, strings) : std::string();
    const bool isShape = type == "torch.Size" || type == "slice";
    value.kind = isPeer || isGroup || isShape || type == "ellipsis" ? ValueKind::Other : ValueKind::Scalar;
    value.dtype = strings.intern(value.kind == ValueKind::Other ? type : classOf(leaf.value, statistic.kind));
    value.shape = strings.intern(!isShape ? "[]" : type == "slice" ? "(3,)" : std::string_view(text));
    value.checksum = strings.intern(isPeer || isGroup ? text : crcText(text));
    if (isPeer || isShape)
        statistic = isPeer ? Statistic{Statistic::Kind::Text, strings.intern(text)} : Statistic{};
    for (const model::Stat stat : model::allStats)
        value.set(stat, statistic);
}

} // namespace importers::msprobe
