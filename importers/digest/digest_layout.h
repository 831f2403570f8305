// The numbers of a digest file's tables and columns. They are stored: add new ones, and never reuse one.
#pragma once

namespace importers::columns {

inline constexpr auto ofHead = [](auto& io, auto& row) {
    io(1, row.number);
    io(2, row.device);
    io(3, row.usable);
    io(4, row.jobPath);
    io(5, row.machine);
    io(6, row.origin.extraction);
    io(7, row.origin.root);
    io(8, row.origin.rank);
    io(9, row.origin.device);
    io(10, row.origin.host);
};

inline constexpr auto ofOriginFile = [](auto& io, auto& row) {
    io(1, row.path);
    io(2, row.bytes);
    io(3, row.modifiedMs);
    io(4, row.companion);
};

inline constexpr auto ofRank = [](auto& io, auto& row) {
    io(1, row.number);
    io(2, row.device);
    io(3, row.worldSize);
    io(4, row.host);
    io(5, row.deviceName);
    io(6, row.format);
    io(7, row.backend);
    io(8, row.path);
    io(9, row.onHost);
    if (auto* sizes = io.part(10, row.declaredSizes)) {
        io(11, sizes->tensor);
        io(12, sizes->pipeline);
        io(13, sizes->data);
        io(14, sizes->context);
        io(15, sizes->expert);
    }
};

inline constexpr auto ofText = [](auto& io, auto& row) { io(1, row); };

// A part of steps and of exchanges, which keep their own columns below 40.
inline constexpr auto ofWork = [](auto& io, auto& part) {
    if (auto* work = io.part(40, part)) {
        io(41, work->computeNs);
        io(42, work->dataLoadingNs);
        io(43, work->garbageCollectionNs);
        io(44, work->hostNs);
        io(45, work->communicationNs);
        io(46, work->kernels);
        io(47, work->elements);
        io(48, work->megahertz);
    }
};

inline constexpr auto ofStep = [](auto& io, auto& row) {
    io(1, row.number);
    io(2, row.device);
    if (auto* time = io.part(3, row.time)) {
        io.rising(4, time->startNs);
        io.rising(5, time->endNs);
    }
    io(6, row.computingNs);
    io(7, row.communicationNs);
    io(8, row.exposedCommunicationNs);
    io(9, row.freeNs);
    io(10, row.bubbleNs);
    io(11, row.preparingNs);
    ofWork(io, row.work);
};

inline constexpr auto ofGroup = [](auto& io, auto& row) {
    io(1, row.id);
    io(2, row.longName);
    io(3, row.role);
    io(4, row.ranks);
    io(5, row.ownPlace);
};

inline constexpr auto ofExchange = [](auto& io, auto& row) {
    io.rising(1, row.startNs);
    io(2, row.durationNs);
    io(3, row.step);
    io(4, row.group);
    io(5, row.type);
    io.rising(6, row.name);
    if (auto* sequence = io.part(7, row.sequence))
        io.rising(8, *sequence);
    io(9, row.peer);
    io(10, row.bytes);
    io(11, row.transitNs);
    io(12, row.waitNs);
    io(13, row.synchronisationNs);
    io(14, row.kind);
    ofWork(io, row.before);
};

inline constexpr auto ofPackets = [](auto& io, auto& row) {
    io.rising(1, row.exchange);
    io(2, row.transport);
    io(3, row.packetBytes);
    io(4, row.count);
    io(5, row.bytes);
    io(6, row.timeNs);
};

inline constexpr auto ofLink = [](auto& io, auto& row) {
    io(1, row.step);
    io(2, row.group);
    io(3, row.type);
    io(4, row.call);
    io(5, row.source);
    io(6, row.destination);
    io(7, row.global);
    io(8, row.transport);
    io(9, row.figure);
    io(10, row.bytes);
    io(11, row.timeNs);
};

inline constexpr auto ofOperator = [](auto& io, auto& row) {
    io(1, row.step);
    io(2, row.name);
    io(3, row.count);
    io(4, row.totalNs);
    io(5, row.elements);
};

inline constexpr auto ofDiagnostic = [](auto& io, auto& row) {
    io(1, row.severity);
    io(2, row.file);
    io(3, row.position);
    io(4, row.message);
    io(5, row.count);
};

inline constexpr auto headTables = [](auto& tables, auto& head) {
    tables.row(1, head, ofHead);
    tables.rows(2, head.origin.files, ofOriginFile);
};

// `texts` are the digest's strings, by their ids.
inline constexpr auto bodyTables = [](auto& tables, auto& digest, auto& texts) {
    tables.row(1, digest, ofRank);
    tables.rows(2, texts, ofText);
    tables.rows(3, digest.steps, ofStep);
    tables.rows(4, digest.groups, ofGroup);
    tables.rows(5, digest.exchanges, ofExchange);
    tables.rows(6, digest.packets, ofPackets);
    tables.rows(7, digest.links, ofLink);
    tables.rows(8, digest.operators, ofOperator);
    tables.rows(9, digest.diagnostics, ofDiagnostic);
};

} // namespace importers::columns
