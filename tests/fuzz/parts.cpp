#include "tests/fuzz/parts.h"

namespace lw::test {

QList<ZipMember> partsOf(const QByteArray& input) {
    if (!input.startsWith(partMark)) {
        return {{.content = input}};
    }
    QList<ZipMember> parts;
    for (const QByteArray& line : input.chopped(input.endsWith('\n') ? 1 : 0).split('\n')) {
        if (line.startsWith(partMark)) {
            parts.append({.name = line.sliced(partMark.size())});
        } else {
            parts.last().content += line + '\n';
        }
    }
    return parts;
}

QByteArray archiveOf(const QByteArray& input) {
    if (!input.startsWith(partMark)) {
        return input;
    }
    QList<ZipMember> members = partsOf(input);
    members.removeIf([](const ZipMember& member) { return member.content.isEmpty(); });
    return zipOf(members);
}

} // namespace lw::test
