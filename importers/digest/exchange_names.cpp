#include "importers/digest/exchange_names.h"

#include "importers/io/json_token.h"
#include "importers/text_tests.h"

namespace importers::communication {

model::ExchangeKind kindOfType(std::string_view type) {
    using Kind = model::ExchangeKind;
    if (isAnyOf(type, {"batchsendrecv", "sendrecv"}))
        return Kind::SendAndReceive;
    return type == "send" ? Kind::Send : type == "receive" ? Kind::Receive : Kind::Collective;
}

HcclName parseHcclName(std::string_view name) {
    std::string_view numbers[3]; // from the last
    std::size_t count = 0;
    for (std::size_t cut = 0;
         count < 3 && (cut = name.rfind('_')) != std::string_view::npos && isDecimal(name.substr(cut + 1));
         name = name.substr(0, cut))
        numbers[count++] = name.substr(cut + 1);
    if (count < 2)
        return {};
    const std::optional<int> place = indexInText(numbers[count - 2]);
    const std::int64_t run = count == 3 ? std::max(indexInText(numbers[0]).value_or(1), 1) : 1;
    return {numbers[count - 1], place ? std::optional(((run - 1) << 32) + *place) : std::nullopt};
}

std::string hcclHashOf(std::string_view longName) {
    std::uint32_t high = 0;
    std::uint32_t low = 0;
    for (const char c : longName) {
        high = 29 * high + static_cast<unsigned char>(c);
        low = 131 * low + static_cast<unsigned char>(c);
    }
    return std::to_string(std::uint64_t{high} << 32 | low);
}

bool isDecimal(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isJsonDigit);
}

std::optional<int> indexInText(std::string_view text) {
    return indexIn({text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)), JsonType::Number});
}

std::vector<int> ranksInText(std::string_view list) {
    constexpr std::string_view between = "[](){},\" \t\r\n";
    std::vector<int> ranks;
    for (std::size_t at = 0, end = 0;
         (at = list.find_first_not_of(between, end)) != std::string_view::npos;) {
        end = list.find_first_of(between, at);
        const std::optional<int> rank = indexInText(list.substr(at, end - at));
        if (!rank)
            return {};
        ranks.push_back(*rank);
    }
    return ranks;
}

} // namespace importers::communication
