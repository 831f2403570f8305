#include "importers/tensors/zip_directory.h"

#include "importers/messages.h"

namespace importers {
namespace {

constexpr std::int64_t zipEndBytes = 22;
constexpr std::int64_t zipLocalBytes = 30;

std::int64_t zipField(std::string_view bytes, std::size_t at, std::size_t width) {
    return static_cast<std::int64_t>(std::min(littleEndianAt(bytes, at, width), std::uint64_t{1} << 61));
}

TensorRefusal damagedZip(std::int64_t position) {
    return {position, Messages::tr("its ZIP structure is damaged")};
}

std::int64_t findZipEnd(QFile& file) {
    const std::int64_t size = file.size();
    for (const std::int64_t comment : {0, 0xFFFF}) {
        const std::int64_t from = std::max<std::int64_t>(0, size - zipEndBytes - comment);
        const std::size_t at = bytesOfTensorFile(file, from, size - from).rfind("PK\5\6");
        if (at != std::string::npos)
            return from + static_cast<std::int64_t>(at);
    }
    throw TensorRefusal{size, Messages::tr("the file ends early, before its ZIP directory")};
}

// The ZIP64 field holds those numbers that did not fit, in this order.
void widenZipEntry(std::string_view extra, std::int64_t packedSize, ZipEntry& entry) {
    for (std::size_t at = 0; at + 4 <= extra.size(); at += 4 + littleEndianAt(extra, at + 2, 2)) {
        if (littleEndianAt(extra, at, 2) != 1)
            continue;
        std::size_t next = at + 4;
        for (std::int64_t* number : {&entry.size, &packedSize, &entry.header}) {
            if (*number == 0xFFFFFFFF)
                *number = zipField(extra, std::exchange(next, next + 8), 8);
        }
    }
}

} // namespace

std::vector<ZipEntry> readZipDirectory(QFile& file) {
    const std::int64_t endAt = findZipEnd(file);
    const std::string end = bytesOfTensorFile(file, endAt, zipEndBytes);
    std::int64_t length = zipField(end, 12, 4);
    std::int64_t start = zipField(end, 16, 4);
    if (const std::string locator = endAt >= 20 ? bytesOfTensorFile(file, endAt - 20, 20) : "";
        locator.starts_with("PK\6\7")) {
        const std::string wideEnd = bytesOfTensorFile(file, zipField(locator, 8, 8), 56);
        if (!wideEnd.starts_with("PK\6\6"))
            throw damagedZip(endAt - 20);
        length = zipField(wideEnd, 40, 8);
        start = zipField(wideEnd, 48, 8);
    }
    if (start + length > endAt)
        throw damagedZip(endAt);
    if (length > 4 << 20)
        throw TensorRefusal{start, Messages::tr("it has far more members than a file of one tensor")};

    const std::string directory = bytesOfTensorFile(file, start, length);
    std::vector<ZipEntry> entries;
    for (std::string_view rest = directory; !rest.empty();) {
        const std::size_t nameBytes = littleEndianAt(rest, 28, 2);
        const std::size_t extraBytes = littleEndianAt(rest, 30, 2);
        const std::size_t bytes = 46 + nameBytes + extraBytes + littleEndianAt(rest, 32, 2);
        if (!rest.starts_with("PK\1\2") || bytes > rest.size())
            throw damagedZip(start + (rest.data() - directory.data()));
        entries.push_back({std::string(rest.substr(46, nameBytes)),
                           zipField(rest, 10, 2) == 0 && (zipField(rest, 8, 2) & 1) == 0,
                           zipField(rest, 24, 4), zipField(rest, 42, 4)});
        widenZipEntry(rest.substr(46 + nameBytes, extraBytes), zipField(rest, 20, 4), entries.back());
        rest.remove_prefix(bytes);
    }
    return entries;
}

std::int64_t startOfZipEntry(QFile& file, const ZipEntry& entry) {
    if (!entry.stored)
        throw TensorRefusal{
            entry.header,
            Messages::tr("its member %1 is compressed or encrypted, which torch.save never does. "
                         "Load the file in PyTorch and save it again")
                .arg(QString::fromStdString(entry.name))};
    const std::string header = bytesOfTensorFile(file, entry.header, zipLocalBytes);
    const std::int64_t start =
        entry.header + zipLocalBytes + zipField(header, 26, 2) + zipField(header, 28, 2);
    if (!header.starts_with("PK\3\4") || start + entry.size > file.size())
        throw damagedZip(entry.header);
    return start;
}

std::string firstZipName(QFile& file) {
    return bytesOfTensorFile(file, zipLocalBytes, zipField(bytesOfTensorFile(file, 0, zipLocalBytes), 26, 2));
}

} // namespace importers
