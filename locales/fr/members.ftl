## A shelf's members

members = Membres
members-title = Écrire à plusieurs sur « { $subject } »
members-lead = Chaque membre a sa propre clé, publie sur l’étagère et peut en modifier tous les scénarios. Un scénario ne peut être renommé ou supprimé que par la personne qui l’a créé ou par celle qui tient l’étagère.
shelf-by-invitation = On y publie sur invitation.
write-together = Écrire à plusieurs
    .lead = Les coauteurs partagent une étagère. Donnez un nom à la vôtre : ce scénario y sera rangé, puis vous recevrez un lien à leur envoyer.
    .shelf = Nom de votre étagère
    .hint = Celui de votre club, par exemple. Le scénario quitte la liste de l’étagère commune, mais ses anciens liens restent valables. Pour le lancer par son nom, le bot aura besoin de l’adresse de la nouvelle étagère.
    .go-on = Passer à l’invitation
display-name = Votre pseudo
display-name-hint = Les autres membres le voient à côté de vos modifications.
unnamed = Sans pseudo
created-by = Par { $subject }
created-by-someone = Par quelqu’un d’autre
delete-of-another = Ce scénario a été créé par quelqu’un d’autre, qui le perdra aussi, avec toutes ses versions, sans en être averti.
name-goes-to-you = Son nom vous sera réservé.
invite-someone = Inviter quelqu’un à écrire
invitation-terms = Un lien ne sert qu’à une personne, et pendant une semaine. Envoyez-le en message privé : quiconque l’ouvre peut devenir membre.
invite = Créer un lien d’invitation
invite-another = Créer un autre lien
invitation-link = Le lien à envoyer
pending-invitations = { $count ->
    [one] { $count } invitation en attente
   *[other] { $count } invitations en attente
 }
cancel-invitations = { $count ->
    [one] L’annuler
   *[other] Les annuler
 }
done-cancelled = Les liens qui n’avaient pas servi ne fonctionnent plus.
key-cancels-invitations = { $count ->
    [one] Votre invitation en attente sera annulée, car quiconque connaissait l’ancienne clé a pu la créer.
   *[other] Vos { $count } invitations en attente seront annulées, car quiconque connaissait l’ancienne clé a pu les créer.
 }
invitations-were-cancelled = { $count ->
    [one] Une invitation en attente a été annulée avec l’ancienne clé. Créez un nouveau lien dans « Membres ».
   *[other] { $count } invitations en attente ont été annulées avec l’ancienne clé. Créez de nouveaux liens dans « Membres ».
 }
no-members = Personne ne vous a encore rejoint.
member-since = Depuis le { $subject }
member-remove = Retirer
member-remove-text = Cette personne ne pourra plus rien publier ni modifier sur l’étagère. Ses scénarios y restent, et elle pourra toujours les déplacer ou les supprimer.
member-remove-now = Retirer de l’étagère
done-removed = Cette personne n’est plus membre.
names-left = Scénarios partis ailleurs
names-left-text = Leur ancienne adresse sur cette étagère répond toujours, mais seulement avec les versions écrites par des membres.
address-close = Fermer
address-close-text = Les liens vers cette adresse cesseront définitivement de fonctionner. Le scénario, lui, reste à sa nouvelle adresse.
address-close-now = Fermer cette adresse
done-closed = Cette adresse ne répond plus.
done-named = Votre pseudo est enregistré.
leave-shelf = Quitter cette étagère
leave-shelf-text = Vous ne pourrez plus y publier ni y modifier quoi que ce soit sans une nouvelle invitation. Vos scénarios y restent, et vous pourrez toujours les déplacer ou les supprimer.
leave-shelf-now = Quitter l’étagère
done-left = Vous avez quitté l’étagère.

## An invitation

join-title = Rejoindre l’étagère « { $subject } »
join-invited = On vous invite à y écrire.
join-invited-by = { $subject } vous invite à y écrire.
join-lead = Vous pourrez y publier vos scénarios, et modifier ceux des autres.
join-keeps-key = Vous gardez votre clé et vos fichiers. Les autres membres ne pourront modifier que ce que vous mettrez sur cette étagère.
join-gives-key = Aucun compte à créer : vous allez recevoir une clé, qui n’est qu’à vous.
join-confirm = Rejoindre l’étagère
join-has-key = J’ai déjà une clé, sur un autre appareil
join-own-shelf = Cette étagère est la vôtre. Le lien fonctionne : envoyez-le à la personne que vous invitez.
join-already = Vous en êtes déjà membre.
joined = Vous voilà membre de l’étagère « { $subject } ».
joined-next = Ouvrez un scénario pour le modifier, ou écrivez le vôtre.
