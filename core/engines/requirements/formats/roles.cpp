#include "core/engines/requirements/formats/roles.h"

#include <QRegularExpression>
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
                           "resumen titolo resumo riepilogo podsumowanie tytuł samenvatting souhrn sammanfattning "
                           "sammendrag yhteenveto "
                           "összefoglalás rezumat özet тема резюме 要約 概要 摘要 요약")},
        {Role::Text, words("reqiftext text objecttext requirementtext primarytext description body "
                           "requirementdescription reqifdescription statement requirement reprosteps details content "
                           "beschreibung anforderung texte exigence descripción texto descrizione descrição opis "
                           "beschrijving omschrijving "
                           "popis beskrivning beskrivelse kuvaus leírás descriere açıklama описание 説明 描述 설명 "
                           "longdescription detaileddescription fulldescription fulltext userstory")},
        {Role::Created,
         words("createdat created createdon createddate datecreated creationdate creationtime "
               "reqifforeigncreatedon opened openedat erstellt erstelltam création créé creado creada criado criada "
               "creato "
               "creati utworzono aangemaakt vytvořeno skapad opprettet oprettet luotu létrehozva oluşturuldu "
               "создано 作成日 创建日期 已创建 생성일 date")},
        {Role::Component,
         words("component components komponente komponenten composant composants componente "
               "componentes componenti komponenty componenten компоненты コンポーネント subsystem module areapath")},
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

/// A name without what trackers put around the usual word, as in "System.Title", "Title 2", "Issue number" and
/// "Created At (UTC)".
QString coreOf(const QString& name) {
    static const QRegularExpression system(R"(\A(System|Microsoft\.VSTS\.TCM)\.)");
    static const QRegularExpression around(
        R"(\A(issue|ticket|bug|defect|workitem|requirement|req)|(?<=\Atitle)\d+\z|utc\z)");
    return bareWord(QString(name).remove(system)).remove(around);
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
        } else if (const qsizetype later = role < Role::From ? usual.indexOf(coreOf(columns[column])) : -1;
                   later >= 0) {
            byRank.emplace(usual.size() + later, column);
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
