#include "importers/io/gbk.h"

#include <QStringDecoder>

#include <string_view>

namespace importers {
namespace {

// The characters of the leading bytes 81 to FE, each with the trailing bytes 40 to 7E and 80 to FE.
constexpr std::u32string_view gbkCharacters =
#include <gbk_table.inc>
    ;
constexpr std::size_t gbkTrails = 190;
static_assert(gbkCharacters.size() == 126 * gbkTrails, "iconv did not convert every code of GB18030");

} // namespace

QString fromGbk(QByteArrayView bytes) {
    QStringDecoder gbk("GB18030");
    return gbk.isValid() ? QString(gbk(bytes)) : fromGbkByTable(bytes);
}

QString fromGbkByTable(QByteArrayView bytes) {
    const auto at = [&](qsizetype i) -> std::size_t {
        return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
    };
    const auto isLead = [](std::size_t byte) { return byte > 0x80 && byte < 0xFF; };
    const auto isDigit = [](std::size_t byte) { return byte >= '0' && byte <= '9'; };
    QString text;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const std::size_t lead = at(i);
        const std::size_t trail = at(i + 1);
        char32_t character = lead < 0x80 ? static_cast<char32_t>(lead) : lead == 0x80 ? U'€' : U'\uFFFD';
        if (isLead(lead) && trail >= 0x40 && trail != 0x7F && trail != 0xFF) {
            character = gbkCharacters[(lead - 0x81) * gbkTrails + trail - (trail < 0x7F ? 0x40 : 0x41)];
            ++i;
        } else if (isLead(lead) && isDigit(trail) && isLead(at(i + 2)) && isDigit(at(i + 3))) {
            i += 3;
        }
        text += QChar::fromUcs4(character);
    }
    return text;
}

} // namespace importers
