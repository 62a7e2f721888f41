#include "core/engines/requirements/formats/roles.h"

#include <QSet>

#include <map>

namespace lw::requirements {
namespace {

/// Bare words, the likeliest first.
const std::map<Role, QStringList>& usualNames() {
    const auto words = [](const char* list) { return QString::fromUtf8(list).split(u' '); };
    static const std::map<Role, QStringList> names{
        {Role::Id,
         words("issuekey id key uid identifier requirementid reqid itemid objectid objectidentifier workitemid "
               "bugid ticketid issueid iid absolutenumber number # no nr kennung schlüssel "
               "vorgangsschlüssel identifiant clé")},
        {Role::Name, words("reqifchaptername reqifname summary title name subject objectheading heading header "
                           "shortdescription shortdesc requirementname titel zusammenfassung titre résumé título "
                           "resumen titolo")},
        {Role::Text, words("reqiftext text objecttext requirementtext primarytext description body "
                           "requirementdescription reqifdescription statement requirement reprosteps details content "
                           "beschreibung anforderung texte exigence descripción texto descrizione")},
        {Role::Created, words("createdat created createdon createddate datecreated creationdate creationtime "
                              "reqifforeigncreatedon opened openedat erstellt erstelltam création créé creado date")},
        {Role::Component, words("component components komponente komponenten composant composants componente "
                                "subsystem module areapath")},
        {Role::From, words("fromid sourceid id1 firstid fromkey from source src")},
        {Role::To, words("toid targetid id2 secondid tokey to target dst duplicateid duplicateof")},
        {Role::Type, words("type linktype dependencytype relationtype relation relationship")},
        {Role::Status, words("verdict status decision")},
        {Role::Score, words("score dependencyscore similarity")},
        {Role::Note, words("note notes comment reason rationale")},
        {Role::TextScore, words("textscore")},
        {Role::Author, words("author decidedby")},
        {Role::DecidedAt, words("decidedat")},
        {Role::NeedsAnotherLook, words("needsanotherlook")},
    };
    return names;
}

} // namespace

QString bareWord(const QString& name) {
    QString word = name.normalized(QString::NormalizationForm_KC).toLower().trimmed();
    return word == u"#" ? word : word.removeIf([](QChar sign) { return !sign.isLetterOrNumber(); });
}

QString valueOf(const QString& cell) {
    return cell.trimmed().normalized(QString::NormalizationForm_C);
}

std::vector<int> columnsNamedFor(Role role, const QStringList& columns) {
    const QStringList& usual = usualNames().at(role);
    std::multimap<qsizetype, int> byRank;
    for (int column = 0; column < columns.size(); ++column) {
        if (const qsizetype rank = usual.indexOf(bareWord(columns[column])); rank >= 0) {
            byRank.emplace(rank, column);
        }
    }
    std::vector<int> named;
    for (const auto& [rank, column] : byRank) {
        named.push_back(column);
    }
    return named;
}

bool isKnownColumn(const QString& name) {
    static const QSet<QString> known = [] {
        QSet<QString> all;
        for (const auto& [role, names] : usualNames()) {
            if (role <= Role::To) {
                all.unite({names.begin(), names.end()});
            }
        }
        // As a value it is far more common than as a name.
        all.remove("no");
        return all;
    }();
    return known.contains(bareWord(name));
}

} // namespace lw::requirements
