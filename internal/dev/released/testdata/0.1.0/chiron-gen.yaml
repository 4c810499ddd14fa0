version: 1
events: date
kinds:
  cost: float
phi:
  - nickname
omit:
  - ssn
