#include "core/store/history.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <array>

namespace lw::store {
namespace {

using StoredNames = std::array<const char*, 3>;
constexpr StoredNames verdictNames{"undecided", "accepted", "rejected"};
constexpr StoredNames causeNames{"decided", "undone", "redone"};

template <typename Enum>
Enum storedAs(const QString& name, const StoredNames& names, const Database& database) {
    const auto found = std::ranges::find_if(names, [&](const char* known) { return name == QLatin1String(known); });
    if (found == names.end()) {
        throw Error({database.path()}, Tr::tr("is damaged: a decision contains the unknown value \"%1\".").arg(name));
    }
    return Enum(found - names.begin());
}

QVariant uuidValue(const QUuid& uuid) {
    return uuid.isNull() ? QVariant() : uuid.toString(QUuid::WithoutBraces);
}

} // namespace

SharedHistory History::load(const Database& database) {
    auto history = std::make_shared<History>();
    Statement row = database.prepare("SELECT analysis, subject, verdict, detail, fingerprint, note, imported_from, "
                                     "author, time, cause, uuid, supersedes FROM decisions ORDER BY position");
    row.run();
    while (row.next()) {
        history->add({.subject = {.analysis = row.text(0), .key = row.text(1)},
                      .judgement = {.verdict = storedAs<Verdict>(row.text(2), verdictNames, database),
                                    .detail = row.json(3).toObject(),
                                    .fingerprint = row.text(4),
                                    .note = row.text(5),
                                    .importedFrom = row.text(6)},
                      .author = row.text(7),
                      .time = row.value(8).toLongLong(),
                      .cause = storedAs<Decision::Cause>(row.text(9), causeNames, database),
                      .uuid = QUuid::fromString(row.text(10)),
                      .supersedes = QUuid::fromString(row.text(11))});
    }
    return history;
}

Judgement History::judgementOn(const Subject& subject) const {
    const SharedDecision decision = current(subject);
    return decision ? decision->judgement : Judgement();
}

SharedDecision History::current(const Subject& subject) const {
    const qsizetype place = m_current.value(subject, -1);
    return place < 0 ? nullptr : m_entries[place];
}

std::vector<SharedDecision> History::standingIn(const QString& analysis) const {
    return filtered<std::vector<SharedDecision>>(m_entries, [&](const SharedDecision& entry) {
        return entry->subject.analysis == analysis && current(entry->subject) == entry;
    });
}

std::vector<SharedDecision> History::trail(const Subject& subject, std::size_t most) const {
    std::vector<SharedDecision> found;
    for (qsizetype place = m_current.value(subject, -1); place >= 0 && found.size() < most;
         place = m_superseded[place]) {
        found.push_back(m_entries[place]);
    }
    return found;
}

SharedHistory History::append(const Database& database, std::vector<Decision> decisions,
                              const Progress& progress) const {
    auto longer = std::make_shared<History>(*this);
    Statement insert = database.prepare(
        "INSERT INTO decisions (analysis, subject, verdict, detail, fingerprint, note, imported_from, author, time, "
        "cause, uuid, supersedes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    progress.begin(Tr::tr("Saving decisions"), qint64(decisions.size()));
    for (Decision& decision : decisions) {
        if (decision.uuid.isNull()) {
            const SharedDecision superseded = longer->current(decision.subject);
            decision.uuid = QUuid::createUuid();
            decision.supersedes = superseded ? superseded->uuid : QUuid();
        }
        const Decision& entry = longer->add(std::move(decision));
        const Judgement& judgement = entry.judgement;
        insert.run({entry.subject.analysis, entry.subject.key, verdictNames.at(std::size_t(judgement.verdict)),
                    toJsonText(judgement.detail), judgement.fingerprint, judgement.note, judgement.importedFrom,
                    entry.author, entry.time, causeNames.at(std::size_t(entry.cause)), uuidValue(entry.uuid),
                    uuidValue(entry.supersedes)});
        progress.advance();
    }
    return longer;
}

const Decision& History::add(Decision decision) {
    const SharedDecision& entry = m_entries.emplace_back(std::make_shared<const Decision>(std::move(decision)));
    m_superseded.push_back(m_current.value(entry->subject, -1));
    m_current.insert(entry->subject, std::ssize(m_entries) - 1);
    return *entry;
}

} // namespace lw::store
