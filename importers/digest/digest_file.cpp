#include "importers/digest/digest_file.h"

#include "importers/digest/digest_columns.h"
#include "importers/digest/digest_layout.h"
#include "importers/messages.h"

#include <QScopeGuard>

#include <zlib.h>

namespace importers {
namespace {

// The line ends show a transfer that took the file for text.
constexpr std::string_view digestSignature = "\x89SDG\r\n\x1A\n";
// Raise this only for a change that older releases would misread. They skip new tables and columns.
constexpr std::uint32_t digestVersion = 1;
// Each is four bytes, least first.
enum DigestWord { VersionAt = 8, HeadBytesAt = 12, HeadSumAt = 16, BodySumAt = 20, HeadAt = 24 };
constexpr std::size_t mostDigestBytes = std::size_t{1} << 30;

std::uint32_t digestWord(std::string_view file, DigestWord at) {
    return qFromLittleEndian<quint32>(file.data() + at);
}

std::uint32_t digestSum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string deflatedDigest(const std::string& body) {
    uLongf size = compressBound(static_cast<uLong>(body.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(body.data()),
                  static_cast<uLong>(body.size()), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

std::optional<std::string> inflatedDigest(std::string_view packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string body;
    int status = Z_OK;
    while (status == Z_OK && body.size() < mostDigestBytes) {
        body.resize(std::min(mostDigestBytes, 2 * body.size() + 4 * packed.size()));
        stream.next_out = reinterpret_cast<Bytef*>(body.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(body.size() - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    body.resize(stream.total_out);
    return status == Z_STREAM_END ? std::optional(std::move(body)) : std::nullopt;
}

// The analyses index by these without a check.
bool holdsTogether(const model::RankDigest& digest) {
    using model::Transport;
    const auto within = [](model::Nanos value, model::Nanos limit) {
        return -limit <= value && value <= limit;
    };
    const auto named = [&](model::StringId id) { return id < digest.strings.size(); };
    const auto placed = [&](const auto& row) {
        return row.step < digest.steps.size() && row.group < digest.groups.size() && named(row.type);
    };
    const auto step = [&](const model::DigestStep& row) {
        return !row.time || (within(row.time->startNs, model::maxTimeNs) &&
                             within(row.time->endNs, model::maxTimeNs + model::maxDurationNs));
    };
    const auto exchange = [&](const model::DigestExchange& row) {
        return placed(row) && named(row.name) && row.kind <= model::ExchangeKind::SendAndReceive &&
               within(row.startNs, model::maxTimeNs) && within(row.durationNs, model::maxDurationNs);
    };
    const auto packets = [&](const model::DigestPackets& row) {
        return row.exchange < digest.exchanges.size() && row.transport <= Transport::Unknown;
    };
    const auto link = [&](const model::DigestLink& row) {
        return placed(row) && named(row.call) && row.transport <= Transport::Unknown &&
               row.figure <= model::LinkFigure::ThirdSlowest;
    };
    const auto op = [&](const model::DigestOperator& row) {
        return row.step < digest.steps.size() && named(row.name);
    };
    const auto said = [](const model::Diagnostic& row) {
        return row.severity >= model::Severity::Note && row.severity <= model::Severity::Error;
    };
    return std::ranges::all_of(digest.steps, step) && std::ranges::all_of(digest.exchanges, exchange) &&
           std::ranges::all_of(digest.packets, packets) && std::ranges::all_of(digest.links, link) &&
           std::ranges::all_of(digest.operators, op) && std::ranges::all_of(digest.diagnostics, said);
}

model::DigestPtr decodeDigestBody(std::string_view packed) {
    const std::optional<std::string> body = inflatedDigest(packed);
    if (!body)
        return nullptr;
    auto digest = std::make_shared<model::RankDigest>();
    std::vector<std::string> texts;
    const columns::TablesReader tables(*body);
    columns::bodyTables(tables, *digest, texts);
    for (const std::string& text : texts)
        digest->strings.intern(text);
    return digest->strings.size() == texts.size() && holdsTogether(*digest) ? digest : nullptr;
}

DigestFile decodeDigestParts(const QByteArray& content, bool whole) {
    const std::string_view bytes(content.constData(), static_cast<std::size_t>(content.size()));
    const auto damaged = [] {
        return Messages::tr("The digest is damaged or cut short. Copy it again, or run \"stepscope digest\" "
                            "again.");
    };
    if (!bytes.starts_with(digestSignature.substr(0, 4)))
        return {.failure = damaged(), .isDigest = false};
    if (bytes.size() < HeadAt || !bytes.starts_with(digestSignature))
        return {.failure = damaged()};
    if (digestWord(bytes, VersionAt) > digestVersion)
        return {.failure = Messages::tr("The digest is of version %1, and this Stepscope reads up to version "
                                        "%2. Open it with a newer Stepscope.")
                               .arg(digestWord(bytes, VersionAt))
                               .arg(digestVersion)};
    const std::string_view head = bytes.substr(HeadAt, digestWord(bytes, HeadBytesAt));
    const std::string_view body = bytes.substr(HeadAt + head.size());
    if (digestWord(bytes, VersionAt) == 0 || digestSum(head) != digestWord(bytes, HeadSumAt))
        return {.failure = damaged()};
    try {
        DigestFile file{DigestHead{}};
        const columns::TablesReader tables(head);
        columns::headTables(tables, *file.head);
        if (whole && digestSum(body) == digestWord(bytes, BodySumAt))
            file.digest = decodeDigestBody(body);
        if (whole && !file.digest)
            file.failure = damaged();
        return file;
    } catch (const protozero::exception&) {
        return {.failure = damaged()};
    } catch (const std::bad_alloc&) {
        return {.failure = Messages::tr("There is not enough memory to open this rank.")};
    }
}

DigestFile readDigestParts(const QString& path, bool whole) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {.failure = Messages::tr("The file cannot be read: %1.").arg(file.errorString()),
                .isDigest = false};
    QByteArray bytes = file.read(HeadAt);
    if (bytes.size() == HeadAt && bytes.startsWith(digestSignature.data())) {
        const qint64 wanted = whole ? mostDigestBytes : digestWord({bytes.constData(), HeadAt}, HeadBytesAt);
        bytes += file.read(std::min({wanted, file.size(), qint64{mostDigestBytes}}));
    }
    return decodeDigestParts(bytes, whole);
}

} // namespace

QByteArray encodeDigestFile(const DigestHead& head, const model::RankDigest& digest) {
    std::vector<std::string> texts;
    for (model::StringId id = 0; id < digest.strings.size(); ++id)
        texts.emplace_back(digest.strings[id]);
    std::string headBytes;
    columns::TablesWriter headWriter(headBytes);
    columns::headTables(headWriter, head);
    std::string body;
    columns::TablesWriter bodyWriter(body);
    columns::bodyTables(bodyWriter, digest, texts);
    body = deflatedDigest(body);

    std::string file(digestSignature);
    for (const std::uint32_t word : {digestVersion, static_cast<std::uint32_t>(headBytes.size()),
                                     digestSum(headBytes), digestSum(body)}) {
        file.resize(file.size() + sizeof word);
        qToLittleEndian(word, file.data() + file.size() - sizeof word);
    }
    return QByteArray::fromStdString(file + headBytes + body);
}

DigestFile decodeDigestFile(const QByteArray& bytes) {
    return decodeDigestParts(bytes, true);
}

DigestFile readDigestFile(const QString& path) {
    return readDigestParts(path, true);
}

DigestFile readDigestHead(const QString& path) {
    return readDigestParts(path, false);
}

} // namespace importers
