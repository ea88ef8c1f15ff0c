## A shelf's members

members = Members
members-title = Writing together on “{ $subject }”
members-lead = Each member has their own key, publishes on the shelf, and can edit every scenario there. Only a scenario’s author and the shelf’s owner can rename or delete it.
shelf-by-invitation = Publishing here is by invitation.
write-together = Write with others
    .lead = Co-authors share a shelf. Name yours, and this scenario moves there. You then get a link to send them.
    .shelf = Name of your shelf
    .hint = Such as the name of your club. The scenario leaves the common shelf’s list, and its old links go on working. To start it by its name, the bot will need the new shelf’s address.
    .go-on = Go on to the invitation
display-name = Your display name
display-name-hint = The other members see it beside your changes.
unnamed = No display name
created-by = By { $subject }
created-by-someone = By someone else
delete-of-another = Someone else created this scenario. They will lose it too, with all its revisions, and will not be told.
name-goes-to-you = Only you will be able to use its name again.
invite-someone = Invite someone to write
invitation-terms = A link is good for one person, and for a week. Send it in a private message: whoever opens it can become a member.
invite = Make an invitation link
invite-another = Make another link
invitation-link = The link to send
pending-invitations = { $count ->
    [one] { $count } invitation is waiting
   *[other] { $count } invitations are waiting
 }
cancel-invitations = { $count ->
    [one] Cancel it
   *[other] Cancel them
 }
done-cancelled = The links that had not been used no longer work.
key-cancels-invitations = { $count ->
    [one] The invitation that you have sent, and that is still unused, will stop working: whoever knew the old key could have made it.
   *[other] The { $count } invitations that you have sent, and that are still unused, will stop working: whoever knew the old key could have made them.
 }
invitations-were-cancelled = { $count ->
    [one] An unused invitation was cancelled with the old key. Make a new link under “Members”.
   *[other] { $count } unused invitations were cancelled with the old key. Make new links under “Members”.
 }
no-members = Nobody has joined you yet.
member-since = Since { $subject }
member-remove = Remove
member-remove-text = They will no longer be able to publish or edit anything on the shelf. Their scenarios stay, and they can still move or delete those.
member-remove-now = Remove from the shelf
done-removed = They are no longer a member.
names-left = Scenarios that have moved away
names-left-text = Their former address on this shelf still answers, with only the revisions that were made by members.
address-close = Close
address-close-text = Links to this address will stop working for good. The scenario itself stays at its new address.
address-close-now = Close this address
done-closed = That address no longer answers.
done-named = Your display name is saved.
leave-shelf = Leave this shelf
leave-shelf-text = You will need a new invitation to publish or edit anything there. Your scenarios stay, and you can still move or delete them.
leave-shelf-now = Leave the shelf
done-left = You have left the shelf.

## An invitation

join-title = Join the shelf “{ $subject }”
join-invited = You are invited to write there.
join-invited-by = { $subject } invites you to write there.
join-lead = You will be able to publish your scenarios on it, and to edit the others’.
join-keeps-key = You keep your key and your files. The other members can edit only what you put on this shelf.
join-gives-key = There is no account to create: you will get a key of your own.
join-confirm = Join the shelf
join-has-key = I already have a key, on another device
join-own-shelf = This shelf is yours. The link works: send it to the person whom you are inviting.
join-already = You are already a member.
joined = You are now a member of the shelf “{ $subject }”.
joined-next = Open a scenario to edit it, or write your own.
