#include "importers/msprobe/result_cells.h"

#include "importers/text_tests.h"

#include <QString>

#include <cmath>

namespace importers::msprobe {
namespace {

// The length of ".12" at the start of the text, if more follows it.
std::size_t callNumberLength(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789", 1);
    return text.starts_with('.') && end > 1 && end != text.npos && (text[end] == '.' || text[end] == '_')
               ? end
               : 0;
}

// `at` is after the backslash, and moves to the escape's last character.
void appendPythonEscape(std::string_view list, std::size_t& at, std::string& text) {
    const char letter = list[at];
    const std::size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    bool valid = false;
    const char32_t code =
        QByteArray::fromStdString(std::string(list.substr(at + 1, digits))).toUInt(&valid, 16);
    if (valid) {
        text += QString::fromUcs4(&code, 1).toStdString();
        at += digits;
    } else {
        text += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
    }
}

} // namespace

// From the left, as a keyword may be called anything. The first versions joined the parts with underscores.
std::optional<ResultRowName> splitRowName(std::string_view name) {
    using enum model::ValueRole;
    for (std::size_t at = name.find_first_of("._"); at != name.npos; at = name.find_first_of("._", at + 1)) {
        const std::string_view rest = name.substr(at + 1);
        const bool gradients = rest.starts_with("parameters_grad.");
        const std::size_t word = gradients                      ? 15
                                 : rest.starts_with("forward")  ? 7
                                 : rest.starts_with("backward") ? 8
                                                                : 0;
        const std::size_t end = at + 1 + word + callNumberLength(rest.substr(word));
        if (word == 0 || end + 1 >= name.size() || (name[end] != '.' && name[end] != '_'))
            continue;
        const std::string_view path = name.substr(end + 1);
        const std::string_view part = path.substr(0, path.find('.'));
        ResultRowName row{std::string(name.substr(0, end)), std::string(path)};
        if (gradients || isAnyOf(part, {"output", "parameters"}))
            row.role = !gradients && part == "parameters" ? Parameter : Output;
        else if (isAnyOf(part, {"input", "kwargs"}))
            row.path.replace(0, part.size(), "input");
        else
            continue;
        return row;
    }
    return std::nullopt;
}

std::vector<std::string> pythonTextsIn(std::string_view list) {
    std::vector<std::string> texts;
    for (std::size_t at = list.find_first_of("'\""); at != list.npos;
         at = list.find_first_of("'\"", at + 1)) {
        const char quote = list[at];
        std::string& text = texts.emplace_back();
        while (++at < list.size() && list[at] != quote) {
            if (list[at] == '\\' && at + 1 < list.size())
                appendPythonEscape(list, ++at, text);
            else
                text += list[at];
        }
    }
    return texts;
}

std::string shapeAsList(std::string_view shape) {
    if (!shape.starts_with('(') || !shape.ends_with(')'))
        return std::string(shape);
    return '[' + std::string(shape.substr(1, shape.size() - (shape.ends_with(",)") ? 3 : 2))) + ']';
}

// A spreadsheet takes -inf for a formula, and shows #NAME? for it.
std::optional<model::Statistic> statisticWord(std::string_view cell) {
    const std::string word = lowerAscii(cell.substr(0, 10));
    if (isAnyOf(word, {"true", "false"}))
        return model::Statistic{model::Statistic::Kind::Bool, word == "true" ? 1 : 0};
    if (isAnyOf(word, {"inf", "+inf", "infinity"}))
        return model::Statistic::of(INFINITY);
    if (isAnyOf(word, {"-inf", "-infinity", "=-inf", "'-inf", "#name?"}))
        return model::Statistic::of(-INFINITY);
    return word == "nan" ? std::optional(model::Statistic::of(NAN)) : std::nullopt;
}

std::optional<model::RecordedComparison::Verdict> verdictWord(std::string_view cell) {
    using enum model::RecordedComparison::Verdict;
    const std::string word = lowerAscii(cell);
    if (isAnyOf(word, {"pass", "yes"}))
        return Pass;
    if (isAnyOf(word, {"error", "no", "different", "unmatched"}))
        return Error;
    if (word == "warning")
        return Warning;
    return isAbsentCell(cell) || word == "unsupported" ? std::optional(None) : std::nullopt;
}

bool isAbsentCell(std::string_view cell) {
    return cell.size() <= 4 && isAnyOf(lowerAscii(cell), {"", "n/a", "#n/a", "na", "none", "null", "nan"});
}

} // namespace importers::msprobe
