#include "analysis/msprobe/json_text.h"

#include <QString>

namespace analysis {

std::string jsonString(std::string_view text) {
    constexpr std::u16string_view special = u"\"\\\n\r\t";
    std::string json = "\"";
    for (const QChar character : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))) {
        const char16_t code = character.unicode();
        if (const std::size_t at = special.find(code); at != std::u16string_view::npos)
            json.append(1, '\\').append(1, "\"\\nrt"[at]);
        else if (code < 0x20 || code > 0x7E)
            json.append("\\u").append(QByteArray::number(code, 16).rightJustified(4, '0').toStdString());
        else
            json += static_cast<char>(code);
    }
    return json + '"';
}

std::string jsonList(const std::vector<std::string>& items) {
    std::string json = "[";
    for (const std::string& item : items)
        json.append(json.size() > 1 ? 1 : 0, ',').append(item);
    return json + ']';
}

std::string jsonObject(const JsonFields& fields) {
    std::string json = "{";
    for (const auto& [key, value] : fields)
        json.append(json.size() > 1 ? 1 : 0, ',').append(jsonString(key)).append(1, ':').append(value);
    return json + '}';
}

std::string jsonStack(const model::Dump& dump, std::uint32_t stack) {
    std::vector<std::string> frames;
    for (const model::StringId frame : dump.stacks[stack])
        frames.push_back(jsonString(dump.strings[frame]));
    return jsonList(frames);
}

std::string indentedJson(std::string_view json, std::size_t width, std::size_t depth) {
    std::string out;
    char before = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char mark = json[at];
        if (mark == ' ' || mark == '\n' || mark == '\r' || mark == '\t')
            continue;
        const bool opened = before == '{' || before == '[';
        const bool closes = mark == '}' || mark == ']';
        depth -= closes && depth > 0 ? 1 : 0;
        if (opened != closes || before == ',')
            out.append(1, '\n').append(depth * width, ' ');
        depth += mark == '{' || mark == '[' ? 1 : 0;
        const std::size_t start = at;
        if (mark == '"') {
            for (++at; at < json.size() && json[at] != '"';)
                at += json[at] == '\\' ? 2 : 1;
        }
        out.append(json.substr(start, at + 1 - start)).append(mark == ':' ? 1 : 0, ' ');
        before = mark;
    }
    return out;
}

} // namespace analysis
