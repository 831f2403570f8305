#include "importers/io/archive_names.h"

#include "importers/io/gbk.h"

#include <QRegularExpression>

namespace importers {
namespace {

// Common hanzi are pairs of bytes from A1 up. Under the lead byte C3 they would be é, ü and their kin.
bool readsAsHanzi(const QByteArray& bytes) {
    bool beyondLatin = false;
    for (const char character : bytes) {
        const auto byte = static_cast<unsigned char>(character);
        if ((byte >= 0x80 && byte < 0xA1) || byte >= 0xE0)
            return false;
        beyondLatin = beyondLatin || byte > 0xC3;
    }
    return beyondLatin;
}

QString decodeMemberPart(const QByteArray& bytes, bool preferGbk) {
    return bytes.isValidUtf8() && !(preferGbk && readsAsHanzi(bytes)) ? QString::fromUtf8(bytes)
                                                                      : fromGbk(bytes);
}

} // namespace

bool hasArchiveEnding(const QString& name) {
    static const QRegularExpression ending(R"(\.(zip|7z|rar|tgz|tbz2|txz|tar(\.(gz|bz2|xz|zst))?)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return ending.match(name).hasMatch();
}

QString decodeMemberName(const QByteArray& bytes, bool preferGbk) {
    // Part by part, so that a folder has one name whatever lies in it. A backslash cannot be split at yet: it
    // may be the second byte of a GBK character.
    QStringList parts;
    for (const QByteArray& part : bytes.split('/'))
        parts.append(decodeMemberPart(part, preferGbk));
    return parts.join('/');
}

MemberPath memberPathOf(const QString& name) {
    static const QRegularExpression absolute(R"(^(/|[A-Za-z]:))");
    static const QRegularExpression reserved(
        R"(^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    // Windows reads a colon as the start of a stream's name, and drops a last dot or space.
    static const QRegularExpression forbidden(R"([\x00-\x1f<>:"|?*]|[. ]$)");
    const QString slashed = QString(name).replace('\\', '/');
    if (absolute.match(slashed).hasMatch())
        return {MemberPath::Verdict::Outside};
    MemberPath path;
    for (QString& part : slashed.split('/', Qt::SkipEmptyParts)) {
        if (part == "..")
            return {MemberPath::Verdict::Outside};
        if (reserved.match(part).hasMatch())
            return {MemberPath::Verdict::Reserved};
        if (part != ".")
            path.parts.append(part.replace(forbidden, "_"));
    }
    return path;
}

bool isMacLitter(const QStringList& parts) {
    return parts.contains("__MACOSX") || (!parts.isEmpty() && parts.back().startsWith("._"));
}

bool isRawCaptureFile(const QStringList& parts) {
    static const QRegularExpression readable(R"(\.(json|csv|db|gz)$)");
    const QString folder = parts.value(parts.size() - 2);
    return (folder == "FRAMEWORK" || (folder == "data" && parts.back().contains(".slice_"))) &&
           !readable.match(parts.back()).hasMatch();
}

} // namespace importers
